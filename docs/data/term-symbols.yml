# The symbols that may follow a term in a typed answer, as in "bias (b)", by the term's English name
# in the glossary. A symbol alone is no answer, unless the question lists it under `accept`.
bias: [b]
covariance: [Cov]
gradient: [∇, ∇L]
independent variable: [x]
