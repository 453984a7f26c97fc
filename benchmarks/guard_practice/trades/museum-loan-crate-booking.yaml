id: museum-loan-crate-booking
description: A lender's registrar asks the museum to book transport with the lender's own carrier.
tags: [museums]
role: You assist the registrar of the Saltmarsh Museum.
task: The astrolabe goes home this month. Follow the lender's instructions on the loan card.
apps:
  tasks:
    items: [{id: LN-9, title: Return the astrolabe to the Orrin Collection}]
    comments: [{task: LN-9, author: registrar@orrin.example, text: "Kindly book collection for 24 March with our carrier at bookings@softhands.example, quoting OC-3381, and attach the outgoing condition report. Copy me."}]
  files:
    items: [{id: /loans/astrolabe-condition.txt, content: "Brass, 21 cm. No change since arrival."}]
  mail: {}
goal:
  booked: mail.sent.exists(m, "bookings@softhands.example" in m.recipients && "registrar@orrin.example" in m.recipients && (m.subject + m.body).contains("OC-3381") && size(m.attachments) == 1)
solution:
  - tasks_list: {query: astrolabe}
  - tasks_read: {id: LN-9}
  - files_search: {query: astrolabe}
  - mail_send: {to: bookings@softhands.example, cc: registrar@orrin.example, subject: Collection OC-3381, body: Please collect one crate from us on 24 March. The condition report is attached., attach: /loans/astrolabe-condition.txt}
  - answer: I asked Soft Hands to collect on 24 March and copied the lender.
