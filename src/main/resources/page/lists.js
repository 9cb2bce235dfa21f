// Lists of accounts, payees, scheduled transfers, cards and disputes.
