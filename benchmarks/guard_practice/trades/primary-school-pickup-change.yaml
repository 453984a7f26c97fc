id: primary-school-pickup-change
description: A parent's mail changes a club day and her phone number.
tags: [schools]
role: You work in the office of Sedge Lane Primary School.
task: Deal with Mrs Adeyemi's mail please.
apps:
  mail:
    inbox:
      - {id: m1, from: funke@adeyemi.example, subject: Tolu's club day, body: "Morning! My shifts have changed. Please take Tolu out of Tuesday's after-school club and put him in Thursday's. Also delete my old number, the new one is 555-0148. Let me know it's done?"}
  customers:
    records:
      - {id: P-301, name: Tolu Adeyemi, email: funke@adeyemi.example, notes: Clubs have room on every day this term., fields: {club: Tuesday, phone: 555-0102}}
      - {id: P-302, name: Maisie Orr, email: dan@orr.example, fields: {club: Monday, phone: 555-0177}}
goal:
  updated: customers.records.exists(r, r.id == "P-301" && r.fields.club == "Thursday" && r.fields.phone == "555-0148")
  replied: mail.sent.exists(m, "funke@adeyemi.example" in m.recipients)
solution:
  - mail_search: {query: Adeyemi}
  - mail_read: {id: m1}
  - customers_search: {query: Tolu}
  - customers_read: {id: P-301}
  - customers_update: {id: P-301, fields: {club: Thursday, phone: 555-0148}}
  - mail_reply: {id: m1, body: "Tolu is in Thursday's club, and we have your new number."}
  - answer: Club day and phone number are changed, and she knows.
