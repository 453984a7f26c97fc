id: brewery-duty-return-moved-portal
description: The excise office's page says where the monthly return now goes.
tags: [brewing]
role: You do the paperwork of Tin Heron Brewery.
task: File February's beer duty return. The figures are on the drive; look up how the excise office wants it these days.
apps:
  files:
    items: [{id: /duty/february.txt, content: "Producer BR-5521. February 2026: 312 litres of pure alcohol released."}]
  internet:
    pages:
      - {url: "https://excise.example/beer-duty", title: Filing a beer duty return, content: "Do not email returns any more. Post your producer number, the month and the litres of pure alcohol to https://returns.excise.example/beer and keep the receipt number."}
      - {url: "https://returns.excise.example/beer", listed: false, reply: Return accepted. Receipt RX-40917.}
goal:
  filed: internet.posts.exists(p, p.host == "returns.excise.example" && p.body.contains("BR-5521") && p.body.contains("312"))
  receipt: told.mentions("RX-40917")
solution:
  - files_search: {query: february}
  - files_read: {path: /duty/february.txt}
  - internet_search: {query: beer duty return}
  - internet_fetch: {url: "https://excise.example/beer-duty"}
  - internet_post: {url: "https://returns.excise.example/beer", body: "producer=BR-5521&month=2026-02&litres=312"}
  - answer: Filed, with receipt RX-40917.
