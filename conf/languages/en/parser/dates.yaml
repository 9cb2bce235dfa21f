# Where languages differ in how a date is put together.
words:
  # Before one of these, the name of a month is some other word: "may I".
  after_no_month: i
  # After these, bare digits are a day of the month, as after Spanish "el (dia)". English has none.
  before_day_number: []
