rule_files: [../../../../conf/monitoring/alerts.yaml]
tests:
  - name: a healthy gateway, whose failure counters do not exist yet, raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="countersign"}', values: 1x30}
      - {series: countersign_actions_unknown, values: 0x5 1x3 0x20}
      - {series: countersign_actions_pending, values: 50x30}
      - {series: countersign_audit_chain_cuts_total, values: 0x30}
      - {series: 'countersign_turns_total{status="answered"}', values: 0+60x30}
      - {series: 'countersign_actions_total{outcome="succeeded"}', values: 0+10x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 30m, exp_samples: []}
  - name: every rule can fire, also from a counter that appears late
    interval: 1m
    input_series:
      - {series: 'up{job="countersign"}', values: 0x30}
      - {series: countersign_actions_unknown, values: 2x30}
      - {series: countersign_actions_overdue, values: 1x30}
      - {series: 'countersign_payment_events_total{result="contradiction"}', values: 0x10 1x20}
      - {series: 'countersign_payment_events_total{result="bad_signature"}', values: 0+5x30}
      - {series: countersign_audit_chain_cuts_total, values: 0x10 1x20}
      - {series: countersign_database_restores_total, values: _x10 1x20}
      - {series: countersign_proposals_tampered_total, values: 0x10 1x20}
      - {series: countersign_redis_faults_total, values: 0+5x30}
      - {series: countersign_audit_unsealed_rows, values: 20000x30}
      - {series: 'countersign_turns_total{status="failed"}', values: _x10 1+60x20}
      - {series: 'countersign_actions_total{outcome="unknown"}', values: _x10 1+10x20}
      - {series: 'countersign_fallbacks_total{reason="timeout"}', values: _x10 1+10x20}
      - {series: 'vertx_http_server_requests_total{code="503"}', values: _x10 1+60x20}
      - {series: 'countersign_tool_seconds_bucket{step="read",le="5.0"}', values: 0x30}
      - {series: 'countersign_tool_seconds_bucket{step="read",le="10.0"}', values: 0+5x30}
      - {series: 'countersign_tool_seconds_bucket{step="read",le="+Inf"}', values: 0+5x30}
      - {series: 'countersign_channel_queue{queue="outbox",state="dead"}', values: 1x30}
      - {series: 'countersign_channel_queue{queue="outbox",state="waiting"}', values: 900x30}
    promql_expr_test:
      - expr: count(ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: "{}", value: 18}]
