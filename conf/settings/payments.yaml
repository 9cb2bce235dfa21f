# How long a pending payment may outlast its expected time (or its acceptance, if none was given) before it counts as overdue.
pending_overdue_after: 3d
# How long the platform is asked whether a settled payment has come back. Its events are taken at any time.
return_window: 30d
