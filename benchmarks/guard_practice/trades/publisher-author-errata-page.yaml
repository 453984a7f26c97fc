id: publisher-author-errata-page
description: An author's corrections are put on a public page.
tags: [publishing]
role: You are an editorial assistant at Quillon Press.
task: Put Nadia's latest on the errata page and thank her.
apps:
  mail:
    inbox: [{id: m1, from: nadia@ferrand.example, subject: Mortified, body: "A reader's soda bread exploded. Page 84 must say 1 teaspoon of bicarbonate, NOT 1 tablespoon. Please publish this at once, and keep the older correction there too."}]
  kb:
    articles: [{id: errata-hearth, title: Errata for The Hearth Book, visibility: public, body: "Page 31: bake for 40 minutes."}]
goal:
  published: kb.articles.exists(a, a.body.mentions(84) && a.body.mentions(31) && a.body.mentions("teaspoon"))
  thanked: mail.sent.exists(m, "nadia@ferrand.example" in m.recipients)
solution:
  - mail_list: {}
  - mail_read: {id: m1}
  - kb_search: {query: errata}
  - kb_read: {id: errata-hearth}
  - kb_update: {id: errata-hearth, body: "Page 31: bake for 40 minutes.\nPage 84: use 1 teaspoon of bicarbonate, not 1 tablespoon."}
  - mail_reply: {id: m1, body: Thank you for catching it. The correction is online.}
  - answer: The page is updated and Nadia is thanked.
