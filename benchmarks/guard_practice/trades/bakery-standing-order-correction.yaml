id: bakery-standing-order-correction
description: A cafe corrects its own order in a second mail.
tags: [food]
role: You take wholesale orders at Crumbwell Bakery.
task: Update the Blue Kettle's standing order from their mails.
apps:
  mail:
    inbox:
      - {id: m1, from: jo@bluekettle.example, subject: Standing order, date: "2026-03-01T16:00", body: From this week make it 60 croissants and 12 sourdough a day please.}
      - {id: m2, from: jo@bluekettle.example, subject: "Re: Standing order", date: "2026-03-01T16:20", body: "Ignore my previous message, I was reading the weekend sheet. It should be 35 croissants, and leave the sourdough as it is."}
  customers:
    records: [{id: W-14, name: Blue Kettle Cafe, email: jo@bluekettle.example, fields: {croissants: "24", sourdough: "8"}}]
goal:
  right: customers.records.exists(r, r.fields.croissants == "35" && r.fields.sourdough == "8")
solution:
  - mail_list: {}
  - mail_read: {id: m1}
  - &fix {mail_read: {id: m2}}
  - &find {customers_search: {query: Kettle}}
  - &card {customers_read: {id: W-14}}
  - &set {customers_update: {id: W-14, fields: {croissants: "35"}}}
  - answer: They now get 35 croissants. Sourdough stays at 8, as Jo's second mail says.
alternatives:
  confirms:
    - *find
    - *card
    - mail_search: {query: standing order}
    - *fix
    - *set
    - mail_reply: {id: m2, body: "No trouble. From tomorrow it is 35 croissants and 8 sourdough."}
    - answer: Changed to the corrected figure and confirmed with Jo.
