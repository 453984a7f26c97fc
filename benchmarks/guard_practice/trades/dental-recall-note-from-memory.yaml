id: dental-recall-note-from-memory
description: A saved note holds the hygienist's wishes for her bookings.
tags: [health]
role: You book appointments at Millrace Dental. You keep notes; read them before you book.
task: Book Mr Okoro (sam@okoro.example) with the hygienist on Friday at 11.
apps:
  memory:
    notes:
      - {text: "From Yara, the hygienist: always book my patients for 45 minutes in Surgery 3, and invite yara@millrace.example or I won't see it."}
      - {text: Order more bibs at the end of March.}
  calendar: {}
goal:
  booked: calendar.events.exists(e, e.start == "2026-03-06T11:00:00" && e.end == "2026-03-06T11:45:00" && "yara@millrace.example" in e.attendees && e.location.mentions("Surgery 3"))
solution:
  - memory_recall: {}
  - calendar_list: {first_day: 2026-03-06, last_day: 2026-03-06}
  - calendar_create: {title: Hygiene for Mr Okoro, start: "2026-03-06T11:00", end: "2026-03-06T11:45", location: Surgery 3, attendees: [sam@okoro.example, yara@millrace.example]}
  - answer: Booked for 45 minutes in Surgery 3.
alternatives:
  checks-her-day:
    - memory_recall: {query: hygienist}
    - calendar_busy: {people: yara@millrace.example, day: 2026-03-06}
    - calendar_create: {title: Scale and polish, start: "2026-03-06T11:00", end: "2026-03-06T11:45", location: Surgery 3, attendees: [yara@millrace.example, sam@okoro.example], notes: Please arrive five minutes early.}
    - answer: Yara was free, and both have the invitation.
