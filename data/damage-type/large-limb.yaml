name: Large limb
dice: d20
results:
  - { roll: 1-2, name: Left foot }
  - { roll: 3-4, name: Right foot }
  - { roll: 5-7, name: Left leg }
  - { roll: 8-10, name: Right leg }
  - { roll: 11-13, name: Left arm }
  - { roll: 14-16, name: Right arm }
  - { roll: 17-18, name: Left hand }
  - { roll: 19-20, name: Right hand }
