# All that the chat page says by itself. {0} and {1} stand for values, and may come in any order.
# A text that depends on a number has one form for each of the language's plural categories, "other" among them.
loginTitle: Welcome back
loginLead: Log in to ask about your money, or to move it.
loginByHost: Open this chat from your account to continue.
loginToApprove: Log in again to approve what was asked for in your chat. If you did not ask for it, unlink that chat.
approvalNotYours: This account has no such request. Log out, then open the link again and log in to the account that the chat is linked to.
approvalGone: The request that this link was for is no longer open.
signIn: Sign in
loginExpired: Your login has expired. Log in again to carry on where you were.
email: Email
password: Password
logIn: Log in
logOut: Log out
demoLogin: Try the demo account
demoNote: "Play money: {0} / {1}"
skip: Skip to the message box
close: Close
conversations: Conversations
noConversations: Your conversations will appear here.
newConversation: New conversation
notices: Notices
unread: Unread
view: View
delete: Delete
deleteOne: "Delete conversation: {0}"
deleteTitle: Delete this conversation?
deleteLead: Anything in it that is waiting for your approval is declined. Your transactions are not affected.
keep: Keep
assistant: Assistant
account: Account
ownAccount: Main account
accountUnknown: Checking account…
switching: Switching account…
nowOn: "Now using {0}."
welcome: How can I help with your money?
promise: Ask in your own words, or start with one of these.
messages: Messages
message: Message
placeholder: Ask, or make a payment
send: Send
youSaid: "You:"
assistantSaid: "Assistant:"
assurance: Nothing moves until you approve it.
basicMode: "Basic mode: keep it short, or say “help”."
working: Working on it…
workingLong: Still working. This is taking longer than usual…
offline: The connection dropped. Check it and try again.
unanswered: "No answer came back. Trying again is safe: nothing is ever done twice."
neverAnswered: No reply to this message reached this device.
failed: Something went wrong. Please try again.
retry: Try again
asText: Show as text
sources: Sources
fromArticle: From the help article
choices: Possible answers
earlier: Show earlier messages
approve: Approve
decline: Decline
expiresIn: "Expires in {0}"
waiting: "Waiting after this one: {0} more, each with its own preview."
typedYes: "Reply \"yes {0}\" to confirm or \"no\" to cancel."
was: was
now: now
changed: Changed since your last preview
states:
  proposed: Needs your approval
  loading: Updating
  executing: Being checked
  unknown: Being checked
  succeeded: Done
  pending: On its way
  returned: Returned
  failed: Not done
  declined: Declined
  expired: Expired
  superseded: Replaced
  gone: No longer open
tooLate:
  approve: "Too late to approve: {0}. Your answer changed nothing."
  decline: "Too late to decline: {0}. Your answer changed nothing."
alreadyEnded:
  executing: this had already been approved, and is being checked
  unknown: this had already been approved, and is being checked
  succeeded: this had already been approved, and it is done
  pending: this had already been approved, and is on its way
  returned: this had already been approved, and the payment was returned
  failed: this had already been approved, and it did not go through
  declined: this had already been declined
  expired: this had expired
  superseded: this had been replaced
  gone: this was no longer open
fields:
  recipient: To wallet
  recipientName: Payee
  balanceAfter: Available after
  metric: Watches
  comparator: When it is
values:
  metric:
    portfolio_value: Your balance
    protocol_apy: A yearly rate
balance:
  total: Total balance
  available: Available
  invested: Invested
  earnings: Earned
transactions:
  title: Transactions
  count: "{0} in all"
  with: "With “{0}”"
  memo: "“{0}” in the memo"
  date: Date
  details: Details
  amount: Amount
  from: "From {0}"
  to: "To {0}"
  wallet: "wallet {0}"
  fee: "Fee {0}"
  statuses:
    pending: Pending
    failed: Failed
    returned: Returned
  types:
    deposit: deposit
    withdrawal: withdrawal
    transfer: transfer
    rebalance: rebalance
    yield: yield
  more: Show more
  moreMessage: more
positions:
  title: Where your money is
  apy: "{0} a year"
flows:
  title: Money in and out
  in: In
  out: Out
  net: Net
  fees: "What went out includes {0} in fees."
  starting: Period starting
  allTime: All time
  group: Group
  groupedBy:
    payee: Payee
    type: Type
    month: Month
    memo: Memo
  count:
    one: "{0} transaction"
    other: "{0} transactions"
  moreGroups: Smaller ones are not listed, but count in the totals.
goal:
  title: Savings goal
  of: "of {0}"
  due: "Due {0}"
  remaining: "You still need {0}."
  monthly: "Saving {0} a month would get you there in time."
  onTrack: On track
  behind: Behind schedule
linksTitle: Linked chats
linksLead: A linked chat can see your account and move your money. Link only your own.
channels:
  telegram: Telegram
  whatsapp: WhatsApp
noLinks: No chats are linked.
linkedOn: "Linked {0}"
linkUntil: "ends {0}, {1}"
linkLapsed:
  expired: Its login has ended. Link it again to use it.
  idle: Lapsed, because it was not used. Link it again to use it.
linkDone: "{0} is now linked."
linkReplaced: Your earlier code no longer works.
linkCodeExpired: That code has expired.
linkNew: Link a chat
linkAgain: Get a new code
linkSend: "Send this message to us on {0}:"
linkExpiry: "It works once, until {0}. Never give it to anyone else."
linkOpen: "Open {0}"
unlink: Unlink
unlinkOne: "Unlink {0}"
