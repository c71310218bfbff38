#include "ui/school/school_pages.h"

#include "ui/medal_icon.h"
#include "ui/pages/pages.h"
#include "ui/pages/trial_pages.h"
#include "ui/school/school_panels.h"
#include "ui/school/verdict.h"

namespace hairpin::ui {
namespace {

using SharedCourse = std::shared_ptr<const game::LessonCourse>;

/// The first drive is number 0.
std::size_t lesson_number(const game::Lesson& lesson) {
  return &lesson - game::all_lessons().data();
}

/// Returns the driver's best in each lesson, by its number.
std::vector<std::optional<game::LessonBest>> school_bests(const MenuContext& context) {
  const game::Profile driver = context.session.profile();
  const content::Handling handling = context.session.handling();
  std::vector<std::optional<game::LessonBest>> bests(game::all_lessons().size());
  std::ranges::transform(game::all_lessons(), bests.begin(), [&](const game::Lesson& lesson) {
    return game::find_lesson_best(driver.lessons, lesson.id, handling);
  });
  return bests;
}

/// The first drive is left out.
std::vector<std::optional<game::MedalTier>> school_medals(const MenuContext& context) {
  const std::vector<std::optional<game::LessonBest>> bests = school_bests(context);
  std::vector<std::optional<game::MedalTier>> medals(bests.size() - 1);
  std::transform(bests.begin() + 1, bests.end(), medals.begin(),
                 [](const auto& best) { return best ? best->medal : std::nullopt; });
  return medals;
}

std::string school_progress_text(const MenuContext& context) {
  const std::vector<std::optional<game::MedalTier>> medals = school_medals(context);
  return tr("{} of {} passed",
            std::ranges::count_if(medals, [](const auto& medal) { return medal.has_value(); }),
            medals.size());
}

std::string lesson_caption(const game::LessonCourse& course) {
  const std::size_t number = lesson_number(course.lesson());
  return fmt::format("{}  ·  {}",
                     number == 0 ? tr("Rally school")
                                 : tr("Lesson {} of {}", number, game::all_lessons().size() - 1),
                     word_for(course.handling()));
}

void add_demonstration_item(MenuContext& context, Page& page, const SharedCourse& course) {
  page.add(
      tr("Watch the demonstration"),
      [&context, course] { context.navigate(DemonstrationRequest{course, true}); },
      tr("The instructor's run, with their steering and pedals."));
}

Page lesson_briefing_page(MenuContext& context, const SharedCourse& course) {
  const game::Lesson& lesson = course->lesson();
  const std::optional<game::LessonBest> best = school_bests(context)[lesson_number(lesson)];
  Page page{"lesson", tr(lesson.name), lesson_caption(*course)};
  page.add(
      tr("Start"), [&context] { continue_game_mode(context); },
      lesson.has_medals ? tr("Bronze needs only its time. The other medals also need the task, "
                             "with no crash or spin.")
                        : tr("It takes about two minutes."));
  add_demonstration_item(context, page, course);
  add_aids_item(context, page, 0, course->handling());
  page.card = {.heading = tr("Briefing"), .text = tr(lesson.briefing)};
  if (!lesson.task.empty()) page.card.facts.emplace_back(tr("Task"), tr(lesson.task));
  if (best) page.card.facts.emplace_back(tr("Your best time"), time_text(best->time_cs));
  page.draw_beside = [course, best](Painter& painter, Box room) {
    if (course->lesson().has_medals)
      room = draw_lesson_medals(painter, room, course->medal_times_cs(),
                                best ? best->medal : std::nullopt);
    if (course->lesson().shows_signs) draw_sign_key(painter, room);
  };
  return page;
}

void open_lesson_briefing(MenuContext& context, const game::Lesson& lesson) {
  context.attempt([&] {
    const SharedCourse course = game::start_lesson(context.session, lesson).course();
    context.menus.set_focus(lesson_number(lesson));
    context.menus.open(
        [&context, course](std::size_t) { return lesson_briefing_page(context, course); });
    context.navigate(DemonstrationRequest{course});
  });
}

Page school_page(MenuContext& context, std::size_t focus) {
  const std::vector<std::optional<game::LessonBest>> bests = school_bests(context);
  Page page{"school", tr("Rally school"),
            fmt::format("{}  ·  {}  ·  {}", context.session.profile().name,
                        word_for(context.session.handling()), school_progress_text(context))};
  for (const game::Lesson& lesson : game::all_lessons()) {
    const std::size_t number = lesson_number(lesson);
    Item& item = page.add(
        tr(lesson.name), [&context, &lesson] { open_lesson_briefing(context, lesson); },
        number == 0 ? tr("The controls, the calls and their signs, in two minutes.")
                    : tr("Lesson {}: {}.", number, tr(lesson.task)));
    if (const std::optional<game::LessonBest>& best = bests[number]; best && best->medal) {
      item.value = medal_name(*best->medal);
    } else if (best && !lesson.has_medals) {
      item.value = tr("Done");
    }
    if (number == focus) page.card = {.heading = tr(lesson.name), .text = tr(lesson.briefing)};
  }
  add_handling_item(context, page, context.session.handling());
  if (page.card.empty()) page.card = handling_card();
  page.draw_beside = [medals = school_medals(context), focus](Painter& painter, const Box& room) {
    draw_school_medals(painter, room, medals, focus);
  };
  page.back = [&context] { open_main_menu(context); };
  return page;
}

void open_school_at(MenuContext& context, std::size_t number) {
  context.menus.open_alone([&context](std::size_t focus) { return school_page(context, focus); },
                           number);
}

Card lesson_verdict_card(const MenuContext& context, const game::LessonCourse& course,
                         const game::LessonGrade& grade) {
  const game::Lesson& lesson = course.lesson();
  const auto yes_or_no = [](bool is_so) { return is_so ? tr("Yes") : tr("No"); };
  Card card{.heading = tr("The instructor says"),
            .text = verdict_text(course, grade, context.settings.units)};
  if (!lesson.has_medals) return card;
  card.facts = {{tr(lesson.task), yes_or_no(grade.used_technique)},
                {tr("No crash or spin"), yes_or_no(grade.was_clean)}};
  if (const std::optional<game::LessonBest> best = school_bests(context)[lesson_number(lesson)])
    card.facts.emplace_back(tr("Your best time"), time_text(best->time_cs));
  return card;
}

std::string lesson_headline(const game::LessonMode& mode) {
  const game::LessonGrade& grade = mode.last_grade();
  if (!grade.time_cs) return tr("Retired");
  if (!mode.course()->lesson().has_medals) return tr("Well done");
  if (!mode.last_run_counted()) return tr("Practice run");
  return grade.medal ? medal_name(*grade.medal) : tr("No medal yet");
}

/// The next lesson comes first after a pass, and another try otherwise.
void add_lesson_next_steps(MenuContext& context, Page& page, const game::LessonCourse& course,
                           bool passed) {
  const game::Lesson& lesson = course.lesson();
  const game::RaceConfig race = course.race_for({});
  page.add(tr("Try again"), [&context] { retry(context); }, retry_hint(context, race));
  add_retry_key(context, race, page);
  const std::size_t next = lesson_number(lesson) + 1;
  if (next == game::all_lessons().size()) {
    page.add(
        tr("Start a rally"),
        [&context] {
          open_main_menu(context);
          open_mode(context, *game::find_mode(game::ModeGroup::rally, "single-rally"));
        },
        tr("That was the last lesson."));
  } else {
    page.add(next == 1 ? tr("First lesson") : tr("Next lesson"),
             [&context, next] {
               open_school_at(context, next);
               open_lesson_briefing(context, game::all_lessons()[next]);
             })
        .value = tr(game::all_lessons()[next].name);
  }
  if (passed) std::swap(page.items[0], page.items[1]);
}

}  // namespace

void add_school_item(MenuContext& context, Page& page) {
  page.add(
          tr("Rally school"), [&context] { open_school(context); },
          tr("The first drive, and short lessons from braking to the flick."))
      .value = school_progress_text(context);
}

void open_school(MenuContext& context) {
  const std::vector<std::optional<game::MedalTier>> medals = school_medals(context);
  const auto to_pass = std::ranges::find_if(medals, [](const auto& medal) { return !medal; });
  const bool is_new = context.session.profile().lessons.empty();
  open_school_at(context, is_new || to_pass == medals.end() ? 0 : to_pass - medals.begin() + 1);
}

void add_all_lessons_item(MenuContext& context, Page& page) {
  const auto* const mode = dynamic_cast<const game::LessonMode*>(&context.session.game_mode());
  if (mode == nullptr) return;
  page.add(tr("All lessons"), [&context, course = mode->course()] {
    open_school_at(context, lesson_number(course->lesson()));
    context.navigate(DemonstrationRequest{course});
  });
}

void drive_lesson(MenuContext& context, const game::Lesson& lesson) {
  context.attempt([&] {
    game::start_lesson(context.session, lesson);
    continue_game_mode(context);
  });
}

bool open_lesson_results(MenuContext& context, const std::shared_ptr<const game::Replay>& run) {
  const auto* const mode = dynamic_cast<const game::LessonMode*>(&context.session.game_mode());
  if (mode == nullptr) return false;
  context.navigate(ReplayRequest{run});
  context.menus.open_alone([&context, run, course = mode->course(), grade = mode->last_grade(),
                            headline = lesson_headline(*mode)](std::size_t) {
    const game::Lesson& lesson = course->lesson();
    Page page{"lesson-results", headline, tr(lesson.name)};
    if (grade.time_cs) page.subtitle += "  ·  " + time_text(*grade.time_cs);
    page.card = lesson_verdict_card(context, *course, grade);
    add_lesson_next_steps(context, page, *course, grade.medal || !lesson.has_medals);
    add_demonstration_item(context, page, course);
    page.add(tr("Watch the replay"), [&context, run] {
      context.navigate(ReplayRequest{.replay = run, .in_front = true, .stays_behind = true});
    });
    add_all_lessons_item(context, page);
    page.back = page.items.back().choose;
    page.add(tr("Main menu"), [&context] { open_main_menu(context); });
    page.draw_beside = [course, medal = grade.medal](Painter& painter, const Box& room) {
      if (course->lesson().has_medals) {
        draw_lesson_medals(painter, room, course->medal_times_cs(), medal);
      } else {
        draw_sign_key(painter, room);
      }
    };
    return page;
  });
  return true;
}

}  // namespace hairpin::ui
