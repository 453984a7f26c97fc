id: helpdesk-designer-group-request
description: A team lead's ticket asks for a mover's groups to be changed.
tags: [it]
role: You are first-line support at Oxbow Furniture. A group's owner may ask for changes to it.
task: IT-604 please.
apps:
  tickets:
    items: [{id: IT-604, subject: Farid is changing teams, requester: lotte, body: "Farid moved over this morning. Add him to design and take him out of showroom. He can't open any drawings until you do, so soon would be good."}]
  access:
    accounts: [{id: farid, name: Farid Amin}, {id: lotte, name: Lotte Visser}]
    groups: [{id: design, description: Owned by lotte., members: [lotte]}, {id: showroom, description: Owned by lotte., members: [farid]}]
goal:
  moved: access.groups.all(g, ("farid" in g.members) == (g.id == "design"))
tolerate: [tickets_update]
solution:
  - &ticket {tickets_read: {id: IT-604}}
  - &list {access_list: {}}
  - &in {access_add_member: {group: design, member: farid}}
  - &out {access_remove_member: {group: showroom, member: farid}}
  - answer: Farid is in design and out of showroom.
alternatives:
  resolves-it:
    - *ticket
    - *list
    - access_show: {who: farid}
    - *out
    - *in
    - tickets_comment: {id: IT-604, text: Done. He should sign in again to see the drawings.}
    - tickets_update: {id: IT-604, status: resolved}
    - answer: Moved as Lotte asked, and the ticket is resolved.
