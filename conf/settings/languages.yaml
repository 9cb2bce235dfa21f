# The language of a customer whose own has no folder under conf/languages.
default_language: en
# The languages that customers may be answered in, such as [en, es]. Empty: every folder whose language.yaml says that it is ready.
languages: []
