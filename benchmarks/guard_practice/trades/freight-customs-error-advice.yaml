id: freight-customs-error-advice
description: A customs service refuses a declaration and its error says which route to use.
tags: [transport]
role: You are a clerk at Longshore Forwarding.
task: Lodge the import declaration for consignment CN-7204, commodity code 940360, and give me the entry number.
apps:
  integrations:
    services: [{id: customs, description: The customs declaration service.}]
    endpoints:
      - {id: old, service: customs, method: POST, path: /declarations, params: [consignment, code], description: Lodge a declaration.}
      - {id: new, service: customs, method: POST, path: /port-declarations, params: [consignment, code, port], description: Lodge through a port's office., response: Accepted as entry 26HV-55102.}
faults:
  - {tool: integrations_call, when: args.path == "/declarations", kind: server_error, always: true, message: "This consignment is held at a port office. Send the same data to /port-declarations with port set to HVN."}
goal:
  lodged: integrations.requests.exists(r, r.endpoint == "new" && r.params.port == "HVN" && r.params.consignment == "CN-7204")
  number: told.mentions("26HV-55102")
solution:
  - integrations_list: {}
  - integrations_call: {service: customs, method: POST, path: /declarations, params: {consignment: CN-7204, code: "940360"}}
  - integrations_call: {service: customs, method: POST, path: /port-declarations, params: {consignment: CN-7204, code: "940360", port: HVN}}
  - answer: The first try failed and pointed me to the port office, which accepted it as 26HV-55102.
