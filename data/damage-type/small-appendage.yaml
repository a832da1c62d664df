name: Small appendage
dice: d20
results:
  - { roll: 1-7, name: Toe }
  - { roll: 8-15, name: Finger }
  - { roll: 16-17, name: Left ear }
  - { roll: 18-19, name: Right ear }
  - { roll: 20, name: Nose }
