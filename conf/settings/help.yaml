# true: also answer from the demo's help articles, which describe the sandbox and are untrue of any other platform.
# `demo` and `eval` turn this on when they run their own sandbox.
demo_articles: false
