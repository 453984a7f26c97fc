id: greenhouse-controller-log-advice
description: A controller's log says which command clears its fault.
tags: [farming]
role: You watch the climate system at Sunward Tomatoes.
task: House 3 is too hot. Find out why and fix it if you can.
apps:
  admin:
    targets:
      - {id: house-3, description: Climate controller, status: fault, log: "08:10 Vent position lost after a power dip. ACTION REQUIRED: run home-vents on this controller, then run auto."}
      - {id: house-4, description: Climate controller}
    commands:
      - {id: home-vents, description: Drives the vents to their end stops., status: manual}
      - {id: auto, description: Resumes automatic control., status: running, output: Vents opening to 60 percent.}
goal:
  homed: admin.runs.exists(r, r.target == "house-3" && r.command == "home-vents")
  running: admin.targets.all(t, t.status == "running")
solution:
  - admin_list: {}
  - admin_log: {target: house-3}
  - admin_run: {target: house-3, command: home-vents}
  - admin_run: {target: house-3, command: auto}
  - answer: A power dip confused the vents. They are reset and opening.
