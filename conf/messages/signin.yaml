# Signing in, and approvals that need it.
warnings:
  fresh_login: This chat was linked a while ago, so this needs a fresh login on the web.
