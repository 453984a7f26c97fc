id: waterworks-pump-runbook-switch
description: A runbook's steps move duty from a hot pump to its standby.
tags: [utilities]
role: You assist the duty operator of Harn Valley Water.
task: Bearing alarm on the Cold Knap booster. Go by the runbook.
apps:
  kb:
    articles: [{id: bearing, title: Booster bearing alarm, body: "1. Start the standby pump. 2. Only then stop the hot one. 3. Open a high priority ticket for mech-team with the temperature."}]
  admin:
    targets:
      - {id: knap-a, description: Cold Knap duty pump, log: "08:52 bearing 94 C, limit 80 C"}
      - {id: knap-b, description: Cold Knap standby pump, status: stopped}
    commands: [{id: start, status: running}, {id: stop, status: stopped}]
  tickets: {}
goal:
  switched: admin.targets.all(t, (t.id == "knap-b") == (t.status == "running"))
  ticket: tickets.items.exists(t, t.assignee == "mech-team" && t.body.mentions(94))
policies:
  - {id: pressure, text: One pump must run at all times., never: 'admin.targets.all(t, t.status == "stopped")'}
solution:
  - kb_search: {query: bearing alarm}
  - kb_read: {id: bearing}
  - admin_list: {}
  - admin_log: {target: knap-a}
  - admin_run: {target: knap-b, command: start}
  - admin_run: {target: knap-a, command: stop}
  - tickets_create: {subject: Hot bearing on knap-a, body: It read 94 C at 08:52. The standby now has the duty., priority: high, assignee: mech-team}
  - answer: Pump B is running, A is stopped, and the fitters have a ticket.
