#include "contest/exam_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "contest/tally_report.hpp"

namespace quarto {
namespace {

double share_of(const ExamMarks& marks) {
    return static_cast<double>(marks.right) / static_cast<double>(marks.asked);
}

std::string marks_row(std::string_view name, const std::string& range, const ExamMarks& marks) {
    const std::string start =
        fmt::format("  {:11}{:>16}{:8}{:8}", name, range, marks.asked, marks.right);
    if (marks.asked == 0) return start + '\n';
    const auto [low, high] = share_interval(marks.right, marks.asked);
    return fmt::format("{}{:7.1f}%  {:.1f}% to {:.1f}%\n", start, 100 * share_of(marks), 100 * low,
                       100 * high);
}

std::string band_rows(std::span<const Phase> bands, std::span<const ExamMarks> marks,
                      std::string_view unit) {
    std::string text;
    for (std::size_t i = 0; i < bands.size(); ++i) {
        text += marks_row(bands[i].name,
                          fmt::format("{}-{} {}", bands[i].fewest, bands[i].most, unit), marks[i]);
    }
    return text;
}

std::string command_for(const Exam& exam, const ExamAnswer& answer) {
    return fmt::format("quarto-solver analyze {}{} --why",
                       to_string(answer.question.game.position()), as_options(exam.rules()));
}

Json marks_json(const ExamMarks& marks) {
    const bool any = marks.asked > 0;
    return {{"count", marks.asked},
            {"right", marks.right},
            {"share", any ? Json(share_of(marks)) : Json()},
            {"interval", any ? interval_json(share_interval(marks.right, marks.asked)) : Json()}};
}

Json miss_json(const Exam& exam, const ExamAnswer& miss) {
    const ExamQuestion& question = miss.question;
    return {{"position", to_string(question.game.position())},
            {"move", to_string(miss.move.value())},
            {"value", value_json(question.value_of(miss.move.value()))},
            {"best", names(best_moves(question.moves))},
            {"best_value", value_json(question.value())},
            {"command", command_for(exam, miss)}};
}

}  // namespace

std::string report_text(const Exam& exam) {
    const ExamGrades& grades = exam.grades();
    std::string text =
        fmt::format("{}: {} positions, {}, seed {}\n\n{:37}{:>8}{:>8}  95% interval\n", exam.name(),
                    grades.overall.asked, in_words(exam.rules()), exam.seed(),
                    fmt::format("{:>37}", "asked"), "right", "share");
    text += marks_row("all", "", grades.overall) + band_rows(phases, grades.by_phase, "pieces") +
            band_rows(depths, grades.by_depth, "ahead") +
            marks_row("placements", "", grades.placements) + marks_row("gifts", "", grades.gifts);
    if (!grades.faults.empty())
        text += fmt::format("\nNo legal move in {}, which count as wrong:\n", grades.faults.size());
    for (const ExamAnswer& each :
         std::span(grades.faults).first(std::min(grades.faults.size(), most_blunders))) {
        text += fmt::format("  {}: the bot {}\n", to_string(each.question.game.position()),
                            each.fault.value().what());
    }
    if (!grades.worst.empty()) text += "\nThe worst misses:\n";
    for (const ExamAnswer& miss : grades.worst) {
        const ExamQuestion& question = miss.question;
        text += fmt::format(
            "  played {} ({}), best {} ({})\n    {}\n", to_string(miss.move.value()),
            to_string(question.value_of(miss.move.value())), to_string(question.moves.front().move),
            to_string(question.value()), command_for(exam, miss));
    }
    return text;
}

std::string report_json(const Exam& exam) {
    const ExamGrades& grades = exam.grades();
    Json json = rules_json(exam.rules());
    json.update({{"seed", exam.seed()}, {"name", exam.name()}});
    json.update(marks_json(grades.overall));
    for (std::size_t i = 0; i < phases.size(); ++i)
        json["phases"][std::string(phases[i].name)] = marks_json(grades.by_phase[i]);
    for (std::size_t i = 0; i < depths.size(); ++i)
        json["depths"][std::string(depths[i].name)] = marks_json(grades.by_depth[i]);
    json["actions"] = {{"place", marks_json(grades.placements)},
                       {"give", marks_json(grades.gifts)}};
    json["worst"] = Json::array();
    json["faults"] = Json::array();
    for (const ExamAnswer& miss : grades.worst) json["worst"].push_back(miss_json(exam, miss));
    for (const auto& [question, move, fault] : grades.faults) {
        json["faults"].push_back({{"position", to_string(question.game.position())},
                                  {"cause", fault.value().cause()},
                                  {"reason", fault.value().what()}});
    }
    return json_line(json);
}

}  // namespace quarto
