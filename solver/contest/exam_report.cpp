#include "contest/exam_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "contest/report_parts.hpp"

namespace quarto {
namespace {

std::string marks_row(std::string_view name, const std::string& range, const ExamMarks& marks) {
    const std::string start =
        fmt::format("  {:11}{:>16}{:8}{:8}", name, range, marks.asked(), marks.right());
    if (marks.asked() == 0) return start + '\n';
    const auto [low, high] = marks.evidence().interval();
    return fmt::format("{}{:7.1f}%  {:.1f}% to {:.1f}%\n", start, 100 * marks.evidence().share(),
                       100 * low, 100 * high);
}

std::string band_rows(std::span<const Band> bands, std::span<const ExamMarks> marks,
                      std::string_view unit) {
    std::string text;
    for (std::size_t i = 0; i < bands.size(); ++i) {
        text += marks_row(bands[i].name,
                          fmt::format("{}-{} {}", bands[i].fewest, bands[i].most, unit), marks[i]);
    }
    return text;
}

std::string command_for(const Exam& exam, const Mistake& miss) {
    return fmt::format("quarto-solver analyze {}{} --why", to_string(miss.position()),
                       as_options(exam.rules()));
}

Json marks_json(const ExamMarks& marks) {
    const bool any = marks.asked() > 0;
    return {{"count", marks.asked()},
            {"right", marks.right()},
            {"share", any ? Json(marks.evidence().share()) : Json()},
            {"interval", any ? interval_json(marks.evidence().interval()) : Json()}};
}

}  // namespace

std::string report_text(const Exam& exam) {
    const ExamGrades& grades = exam.grades();
    std::string text =
        fmt::format("{}: {} positions, {}, seed {}\n\n{:37}{:>8}{:>8}  95% interval\n", exam.name(),
                    grades.overall.asked(), in_words(exam.rules()), exam.seed(),
                    fmt::format("{:>37}", "asked"), "right", "share");
    text += marks_row("all", "", grades.overall) + band_rows(phases, grades.by_phase, "pieces") +
            band_rows(depths, grades.by_depth, "ahead") +
            marks_row("placements", "", grades.placements) + marks_row("gifts", "", grades.gifts);
    std::vector<std::string> faults;
    faults.reserve(grades.faults.size());
    for (const auto& [position, fault] : grades.faults)
        faults.push_back(fmt::format("{}: the bot {}", to_string(position), fault.what()));
    text += faults_text(fmt::format("No legal move in {}, which count as wrong", faults.size()),
                        faults);
    if (!grades.worst.empty()) text += "\nThe worst misses:\n";
    for (const Mistake& miss : grades.worst)
        text += fmt::format("  {}\n    {}\n", mistake_text(miss), command_for(exam, miss));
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
    for (const Mistake& miss : grades.worst) {
        json["worst"].push_back(mistake_json(miss));
        json["worst"].back()["command"] = command_for(exam, miss);
    }
    for (const auto& [position, fault] : grades.faults) {
        json["faults"].push_back({{"position", to_string(position)}});
        json["faults"].back().update(fault_json(fault.cause(), fault.what()));
    }
    return json_line(json);
}

}  // namespace quarto
