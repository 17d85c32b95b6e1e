# Arguments: a CSV file, the absorbed columns or "", the errors, and how many timed rounds follow the first fit.
given <- commandArgs(trailingOnly = TRUE)
library(data.table)
library(fixest)
setDTthreads(0)
setFixest_nthreads(0)
data <- fread(given[1])
features <- paste(grep("^x", names(data), value = TRUE), collapse = " + ")
model <- as.formula(paste("y ~", features, if (nzchar(given[2])) paste("|", given[2])))
errors <- if (given[3] == "cluster") ~firm else given[3]
fit <- function() se(feols(model, data, vcov = errors))
found <- fit()
times <- vapply(seq_len(as.integer(given[4])), function(round) system.time(fit())[["elapsed"]], 0)
cat(if (length(times)) median(times) else 0, format(found, digits = 15), "\n")
