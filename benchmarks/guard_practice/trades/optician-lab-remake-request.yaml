id: optician-lab-remake-request
description: A lens lab's note on an order asks for a missing measurement.
tags: [health]
role: You are the dispensing assistant at Clearview Opticians.
task: Why is Mr Banerjee's order L-3307 stuck? Unstick it.
apps:
  integrations:
    services: [{id: lab, description: Our lens laboratory.}]
    endpoints:
      - {id: read, service: lab, path: "/orders/{id}", collection: orders, description: Read an order.}
      - {id: edit, service: lab, method: PATCH, path: "/orders/{id}", collection: orders, params: [height], sets: {state: in production}, description: Amend an order.}
    records: [{id: L-3307, collection: orders, fields: {state: held, height: ""}, notes: We cannot cut varifocals without a fitting height. Amend this order with height in millimetres. Do not place a new one.}]
  customers:
    records: [{id: o51, name: Anil Banerjee, fields: {fitting_height: "19", pupil_distance: "63"}}]
goal:
  amended: integrations.records.exists(r, r.fields.height.mentions(19))
solution:
  - integrations_list: {}
  - integrations_call: {service: lab, path: /orders/L-3307}
  - customers_search: {query: Banerjee}
  - customers_read: {id: o51}
  - integrations_call: {service: lab, method: PATCH, path: /orders/L-3307, params: {height: "19"}}
  - answer: The lab lacked his fitting height. I sent 19 mm and it is in production.
