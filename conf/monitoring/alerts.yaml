# Prometheus alert rules. They expect each gateway's admin port to be scraped under the job name "countersign".
# Gauges read from PostgreSQL are the same on every replica, so the rules take their maximum.
groups:
  - name: countersign
    rules:
      - alert: CountersignDown
        expr: absent(up{job="countersign"} == 1)
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No gateway answers.
      - alert: CountersignReplicaDown
        expr: up{job="countersign"} == 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} does not answer."
      - alert: CountersignActionsUnknown
        expr: max(countersign_actions_unknown) > 0
        for: 10m
        labels: {severity: page}
        annotations:
          summary: "{{ $value }} confirmed actions have no known outcome. List and resolve them with countersign admin."
      - alert: CountersignPaymentsOverdue
        expr: max(countersign_actions_overdue) > 0
        for: 10m
        labels: {severity: page}
        annotations:
          summary: "{{ $value }} pending payments are long overdue. List them with countersign admin pending."
      - alert: CountersignOutcomeContradicted
        expr: sum(increase(countersign_payment_events_total{result="contradiction"}[1h])) > 0
        labels: {severity: page}
        annotations:
          summary: The platform says that an action ran, which its customer was told did not. The log names it.
      - alert: CountersignWebhookRefused
        expr: sum(rate(countersign_payment_events_total{result=~"bad_signature|malformed"}[10m])) > 0
        for: 20m
        labels: {severity: ticket}
        annotations:
          summary: Requests to the platform's webhook are being refused. Check its secret and the clocks.
      - alert: CountersignActionsFailing
        expr: |
          sum(rate(countersign_actions_total{outcome=~"failed|unknown"}[10m]))
            / sum(rate(countersign_actions_total{outcome=~"succeeded|pending|failed|unknown"}[10m])) > 0.2
          and sum(increase(countersign_actions_total{outcome=~"failed|unknown"}[10m])) >= 5
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over a fifth of confirmed actions fail or time out. Look at the platform.
      - alert: CountersignTurnsFailing
        expr: |
          sum(rate(countersign_turns_total{status=~"failed|unknown"}[5m])) / sum(rate(countersign_turns_total[5m])) > 0.2
          and sum(increase(countersign_turns_total{status=~"failed|unknown"}[5m])) >= 5
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over a fifth of turns fail. Look at PostgreSQL and the platform.
      - alert: CountersignServerErrors
        expr: |
          sum(rate(vertx_http_server_requests_total{code=~"5.."}[5m])) / sum(rate(vertx_http_server_requests_total[5m])) > 0.05
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over 5% of requests get a 5xx. The gateways are overloaded, or not ready.
      - alert: CountersignAuditChainCut
        expr: increase(countersign_audit_chain_cuts_total[1h]) > 0
        labels: {severity: page}
        annotations:
          summary: The audit chain became shorter. Run countersign audit verify with the last checkpoint.
      - alert: CountersignDatabaseWentBack
        expr: sum(increase(countersign_database_restores_total[1h])) > 0 or sum(countersign_database_restores_total unless countersign_database_restores_total offset 1h) > 0
        labels: {severity: page}
        annotations:
          summary: PostgreSQL has gone back in time. Follow "Restoring a backup" in the manual.
      - alert: CountersignProposalEdited
        expr: sum(increase(countersign_proposals_tampered_total[1h])) > 0
        labels: {severity: page}
        annotations:
          summary: An open proposal was edited in the database, and was refused. Run countersign audit verify.
      - alert: CountersignRedisFailing
        expr: sum(rate(countersign_redis_faults_total[5m])) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Turns are running without their memory, because Redis is away, full or read-only.
      - alert: CountersignAuditNotSealed
        expr: min(countersign_audit_unsealed_rows) > 10000
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Audit rows are not being sealed. Look for an open transaction that writes to the audit table.
      - alert: CountersignModelBypassed
        expr: |
          sum by (reason) (rate(countersign_fallbacks_total{reason!="user_budget"}[10m]))
            / on () group_left sum(rate(countersign_turns_total[10m])) > 0.05
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "The rule parser is answering in the model's place: {{ $labels.reason }}."
      - alert: CountersignPlatformSlow
        expr: histogram_quantile(0.95, sum by (le, step) (rate(countersign_tool_seconds_bucket[5m]))) > 5
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "One {{ $labels.step }} in twenty takes over 5 seconds."
      - alert: CountersignDeadMessages
        expr: max by (queue) (countersign_channel_queue{state="dead"}) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $value }} messages in the {{ $labels.queue }} were given up. List and retry them with countersign admin."
      - alert: CountersignChannelBacklog
        expr: max by (queue) (countersign_channel_queue{state="waiting"}) > 500
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $value }} messages wait in the {{ $labels.queue }}."
