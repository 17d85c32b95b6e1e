library(data.table)
setDTthreads(0)
print(summary(lm(y ~ ., data = fread(commandArgs(trailingOnly = TRUE)[1]))))
