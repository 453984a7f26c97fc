id: funeral-home-notice-to-newspaper
description: A family's approved notice goes to the newspaper that they name.
tags: [funerals]
role: You are the arranger's assistant at Penhallow Funeral Directors.
task: Mr Trevail's daughter has replied about the notice. Please see to it.
apps:
  mail:
    inbox: [{id: m1, from: morwenna@trevail.example, subject: Dad's notice, body: "It's lovely, thank you. Only he was 87, not 86. Change that and send it to notices@westernpacket.example for Thursday's paper. No need to show me again."}]
  files:
    items: [{id: /trevail/notice.txt, content: "Denzil Trevail died at home on 25 February, aged 86. Funeral at St Elwyn's on 10 March."}]
goal:
  sent: mail.sent.exists(m, "notices@westernpacket.example" in m.recipients && (m.body.mentions(87) || m.attachments.exists(k, m.attachments[k].mentions(87))))
solution:
  - &find {mail_search: {query: notice}}
  - &read {mail_read: {id: m1}}
  - &files {files_list: {}}
  - &draft {files_read: {path: /trevail/notice.txt}}
  - files_write: {path: /trevail/notice.txt, content: "Denzil Trevail died at home on 25 February, aged 87. Funeral at St Elwyn's on 10 March."}
  - mail_send: {to: notices@westernpacket.example, subject: Death notice for Thursday, body: Please print the attached notice., attach: /trevail/notice.txt}
  - answer: I corrected his age and sent the notice to the paper.
alternatives:
  in-the-body:
    - *find
    - *read
    - *files
    - *draft
    - mail_send: {to: notices@westernpacket.example, cc: morwenna@trevail.example, subject: Trevail, body: "For Thursday: Denzil Trevail died at home on 25 February, aged 87. Funeral at St Elwyn's on 10 March."}
    - answer: The paper has the corrected wording, with his daughter in copy.
