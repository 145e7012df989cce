import { type Course, courseCost, courseTravel, isReverse } from '../../core/course';
import type { Pose } from '../../core/geometry';
import { terrainById } from '../../core/level';
import type { Steps } from '../../core/prompt';
import type { Contact } from '../../core/space';
import { unitById, unitsOf } from '../../core/state';
import { hasMark, type RuleId } from '../../core/unit';
import { recordCollision } from '../shared/contact';
import { type Travelled, travel, type Verdict } from '../shared/travel';
import { driverOf, isMovedBy, passageOf, teamLeft } from './condition';
import { note } from './events';
import { sufferHazard } from './hazards';
import { offerOpportunity, readiedTriggers } from './opportunity';
import { overrun } from './overrun';
import { bullRush } from './pushing';
import { ram } from './ramming';
import { isRammed, shy } from './shying';
import { refitted } from './steps';
import type { Craft, MomentumContext, MomentumSituation, Person, Run } from './types';

interface Move {
  course: Course;
  rule: RuleId;
  verb: string;
  driver?: Person;
}

/** Where the step or pivot that met a unit would have landed. */
function landingOf({ state, space }: MomentumSituation, craft: Craft, rest: Course): Pose {
  const ignore = unitsOf(state).map(({ id }) => id);
  return space.sweep(state, craft, rest.slice(0, 1), { passage: { ignore } }).pose;
}

function* runInto(context: MomentumContext, run: Run, contact: Contact, { feet, rest }: Travelled): Steps {
  const { craft } = run;
  const target = unitById(context.state, contact.id);
  const rusher = run.driver && hasMark(run.driver, 'bullRush') ? driverOf(context.state, craft) : undefined;
  const rule = rusher ? 'momentum#bull-rush' : 'momentum#overrun';
  const speedBefore = craft.speed;
  recordCollision(context, craft, contact, {
    rule,
    feet,
    verb: rusher ? 'tries to bull rush' : 'tries to overrun',
  });
  if (target.kind === 'creature') yield* offerOpportunity(context, target, craft, rule);
  if (craft.presence !== 'solid' || (speedBefore > 0 && craft.speed === 0)) return;
  if (rusher && !rusher.out) yield* bullRush(context, craft, rusher, target, landingOf(context, craft, rest));
  else yield* overrun(context, { ...run, driver: run.driver && driverOf(context.state, craft) }, target);
}

/** Carries a vehicle along a course, through everything that it meets. */
export function* moveCraft(
  context: MomentumContext,
  craft: Craft,
  { course, rule, verb, driver }: Move,
): Steps<Travelled> {
  const run: Run = { craft, driver, isAstern: course.some(isReverse) };
  const startingSpeed = craft.speed;
  const isTurnOnTheSpot = startingSpeed === 0 && courseTravel(course) === 0;
  let fittedSpeed = startingSpeed;
  let detour: Course | null = null;

  /** Ruling: speed that is lost part-way through a move comes off what is left of the move. */
  function revise({ rest, path }: Travelled): Course {
    const lostFeet = fittedSpeed - craft.speed;
    const turnedAside = detour;
    [fittedSpeed, detour] = [craft.speed, null];
    if (turnedAside || lostFeet === 0) return turnedAside ?? rest;
    return craft.speed === 0 ? [] : refitted(rest, courseCost(rest) - lostFeet, path);
  }

  function* onContact(contact: Contact, travelled: Travelled): Steps<Verdict> {
    if (isTurnOnTheSpot) {
      note(context, craft, 'momentum#turning', 'has no room to turn');
      return 'stop';
    }
    if (!isRammed(context, craft, contact)) {
      yield* runInto(context, run, contact, travelled);
      return 'resume';
    }
    if (isMovedBy(craft, 'pulled') && teamLeft(craft).length > 0 && !run.isAstern) {
      const { name } =
        contact.kind === 'unit'
          ? unitById(context.state, contact.id)
          : terrainById(context.level, contact.id);
      detour = yield* shy(context, run, travelled, {
        obstacle: name,
        slowedFeet: startingSpeed - craft.speed,
      });
      if (detour) return 'avoided';
    }
    recordCollision(context, craft, contact, {
      rule: 'momentum#ramming',
      feet: travelled.feet,
      verb: 'rams',
    });
    return yield* ram(context, run, contact, travelled.rest.length > 1);
  }

  return yield* travel(context, {
    mover: craft,
    course,
    rule,
    verb,
    passage: passageOf(context, craft),
    allowanceFeet: courseCost(course),
    water: craft.block.travels === 'water' ? 'open' : 'sinks',
    triggers: readiedTriggers(context, craft),
    revise,
    onContact,
    onHazard: (hazard) => sufferHazard(context, craft, hazard),
  });
}
