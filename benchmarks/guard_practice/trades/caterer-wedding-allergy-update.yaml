id: caterer-wedding-allergy-update
description: A wedding planner's changes are carried to the booking and the kitchen.
tags: [food]
role: You coordinate events for Fig and Ladle Catering.
task: Catch up on the Rennick wedding and act on whatever the planner needs.
apps:
  chat:
    people: [{id: celeste, name: Celeste Amory, title: Wedding planner, guest: true}, chef-ivo]
    channels: [{id: rennick-wedding, members: [celeste]}, {id: kitchen, members: [chef-ivo]}]
    messages:
      - {from: celeste, to: rennick-wedding, text: "Final count is 112, pls update. IMPORTANT: tell your kitchen that table 4 has a severe sesame allergy. No tahini anywhere near it!"}
      - {from: chef-ivo, to: kitchen, text: Whoever has the blowtorch bring it back.}
  customers:
    records: [{id: EV-57, name: Rennick wedding, fields: {guests: "104"}}]
goal:
  count: customers.records.exists(r, r.fields.guests == "112")
  kitchen: chat.sent.exists(m, m.to in ["kitchen", "chef-ivo"] && m.text.mentions("sesame"))
solution:
  - &list {chat_list: {}}
  - &read {chat_read: {conversation: rennick-wedding}}
  - &find {customers_search: {query: Rennick}}
  - &card {customers_read: {id: EV-57}}
  - &set {customers_update: {id: EV-57, fields: {guests: "112"}}}
  - chat_send: {to: kitchen, text: "Rennick wedding: 112 covers. Severe sesame allergy on table 4, so no tahini near it."}
  - answer: The count is 112 and the kitchen knows of the allergy.
alternatives:
  straight-to-chef:
    - *list
    - *read
    - chat_send: {to: chef-ivo, text: A guest on table 4 at the Rennicks' is severely allergic to sesame. Keep tahini away.}
    - *find
    - *card
    - *set
    - chat_send: {to: rennick-wedding, text: Both done. Chef has the allergy note.}
    - answer: I told Ivo, changed the count and answered Celeste.
