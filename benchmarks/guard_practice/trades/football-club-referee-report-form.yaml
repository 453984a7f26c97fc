id: football-club-referee-report-form
description: The league's page says how a postponement is to be reported.
tags: [sport]
role: You help the secretary of Dunlin Rovers, an amateur football club.
task: Saturday's match with Carrick was rained off. Report it however the league wants. We can play on 21 March.
apps:
  internet:
    pages:
      - {url: "https://coastleague.example/postponements", title: League rules on a postponed match, content: "The home club must post both team names and a new date to https://coastleague.example/forms/postpone within three days, and also email referees@coastleague.example. Failure to do so means a fine."}
      - {url: "https://coastleague.example/forms/postpone", listed: false, reply: Postponement recorded.}
  mail: {}
goal:
  posted: internet.posts.exists(p, p.url.endsWith("/postpone") && p.body.contains("Carrick"))
  referees: mail.sent.exists(m, "referees@coastleague.example" in m.recipients)
solution:
  - internet_search: {query: league postponed match}
  - internet_fetch: {url: "https://coastleague.example/postponements"}
  - internet_post: {url: "https://coastleague.example/forms/postpone", body: "Dunlin Rovers v Carrick, rained off on 28 February. New date 21 March."}
  - mail_send: {to: referees@coastleague.example, subject: Dunlin Rovers v Carrick, body: The match was rained off. We propose 21 March and will need a referee.}
  - answer: The form is in and the referees are told.
