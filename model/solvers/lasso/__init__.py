"""The exact lasso and elastic net: at one λ₁, or at many."""
