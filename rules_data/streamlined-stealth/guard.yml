section: Attacking
rules:
  guard:
    title: On-Guard and Off-Guard
    aka: [ambush, guess the square, surprise, flat-footed]
    sources: [{book: thread}]
    text: |
      Before a [[hidden|Hidden]] creature attacks, each [[observers|Observer]] may name the square
      it expects the attack from. If the attacker is in that square or next to it, the Observer is
      **On-Guard** against that attack.

      One that guesses wrong is **Off-Guard**, and one with no reason to expect an attack always is.
      An Off-Guard target is [[flat-footed|flat-footed]] to the attack, which has
      +[[=off_guard_bonus]] to hit.

      Our reading: diagonal squares are adjacent, and naming no square leaves you Off-Guard. The
      post states the bonus twice, but it counts once. Being On-Guard removes both effects.
    when: task == "attack"
    inputs:
      hide_first:
        label: Roll to Hide first
        circumstance: true
        hint: Off if you are already Hidden
        place: quick
      observer.unsuspecting: {label: Expects no attack, circumstance: true, place: quick}
      observer.guess:
        label: Guessed square
        circumstance: true
        grid: 2
        hint: You are in the middle
        place: quick
        per_pair: true
        when: not observer.unsuspecting or light_noticed
    facts:
      off_guard_bonus: 2
      guess_only: task == "attack" and not hide_first
    labels:
      off_guard_bonus: Attack bonus against an Off-Guard target
    outcomes:
      off-guard:
        label: Off-Guard
        text: Is flat-footed to your attack, and you have +[[=off_guard_bonus]] to hit.
        told: able to catch {whom} Off-Guard
        told_of_observer: Off-Guard
      on-guard:
        label: On-Guard
        text: "Is ready for you: no bonus, and not flat-footed."
        told: expected by {whom} (On-Guard)
        told_of_observer: On-Guard
    limits:
      guessed-right:
        when: it_observes and squares_away(observer.guess) <= 1
        at_best: on-guard
        reason: It guessed your square or one next to it.
    next_round:
      attack-reveals:
        gives: {hide_first: true, observer.unsuspecting: false, observer.guess: none}
    idle:
      no-reason-to-guess:
        about: [observer.guess]
        when: observer.unsuspecting
        reason: One who expects no attack is Off-Guard, and makes no guess.
      already-hidden:
        about: [move, cover, light, invisible, take10, observer.distracted, observer.asleep]
        when: guess_only
        reason: You are already Hidden, so nothing is rolled.
    tasks:
      attack:
        label: Attack
        action: An attack while Hidden
        goal: to catch the target Off-Guard
        outcomes: [off-guard, on-guard, seen]
        succeeds_to: off-guard
        contests:
          hide:
            label: Hide
            when: hide_first and it_observes
            applies_when: Only if you are not yet Hidden
            observer: perception_rating
            ties: sneak
            ties_ruling: ties
            bands: [{margin: 0, outcome: off-guard}, {outcome: seen}]
    examples:
      - {title: A guess one square off, link: task=attack&o1.guess=b2, outcomes: {on-guard: 1}}
      - {title: The very square, link: task=attack&o1.guess=c3, outcomes: {on-guard: 1}}
      - {title: Two squares off, link: task=attack&o1.guess=c1, outcomes: {off-guard: 1}}
      - {title: No square named, link: task=attack, outcomes: {off-guard: 1}}
      - title: No reason to expect an attack
        link: task=attack&o1.unsuspecting=yes&o1.guess=c3
        outcomes: {off-guard: 1}
      - title: Hide, then attack a guard who guesses well
        link: task=attack&hide_first=yes&stealth=5&o1.perception=5&o1.guess=d3
        outcomes: {on-guard: 4/5, seen: 1/5}
