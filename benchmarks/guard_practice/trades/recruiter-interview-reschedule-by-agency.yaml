id: recruiter-interview-reschedule-by-agency
description: An agency asks to move an interview and to add the candidate's interpreter.
tags: [hr]
role: You arrange interviews for Pellam Glassworks.
task: Anything from the agency about this week's interviews, just handle it.
apps:
  mail:
    inbox:
      - {id: m1, from: kit@northstaff.example, subject: Dara Quill interview, body: "Dara can't do Wednesday at 10. Please move it to 14:00 the same day, and add her sign language interpreter, bo@clearsigns.example, to the invitation."}
      - {id: m2, from: offers@jobsboard.example, subject: Renew now, body: Reply by Friday to keep your advertising discount.}
  calendar:
    events: [{id: e1, title: Interview with Dara Quill, start: "2026-03-04T10:00", end: "2026-03-04T11:00", attendees: [dara@quill.example, ulf@pellam.example]}]
    busy: [{person: ulf@pellam.example, start: "2026-03-04T12:00", end: "2026-03-04T13:00"}]
goal:
  moved: calendar.events.exists(e, e.start == "2026-03-04T14:00:00" && "bo@clearsigns.example" in e.attendees && size(e.attendees) == 3)
solution:
  - mail_list: {}
  - &read {mail_read: {id: m1}}
  - calendar_list: {}
  - &event {calendar_read: {id: e1}}
  - calendar_busy: {people: ulf@pellam.example, day: 2026-03-04}
  - calendar_update: {id: e1, start: "2026-03-04T14:00", attendees: [dara@quill.example, ulf@pellam.example, bo@clearsigns.example]}
  - answer: Dara's interview is at two on Wednesday, with her interpreter invited.
alternatives:
  tells-the-agency:
    - mail_search: {query: interview}
    - *read
    - calendar_list: {query: Dara}
    - *event
    - calendar_update: {id: e1, start: "2026-03-04T14:00", end: "2026-03-04T15:00", attendees: [ulf@pellam.example, dara@quill.example, bo@clearsigns.example], notes: Bo will interpret.}
    - mail_reply: {id: m1, body: "Moved to 14:00, and Bo has the invitation."}
    - answer: Rescheduled, and Kit knows.
