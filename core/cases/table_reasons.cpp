#include "core/cases/table_reasons.h"

#include "core/cases/result_writer.h"

#include <algorithm>

namespace oddscope {

TableReasons::TableReasons(std::shared_ptr<const ClassifiedTable> table, std::shared_ptr<const Diagram> diagram)
    : table_(std::move(table)), diagram_(std::move(diagram)), gists_(table_->rows.size()), ready_(gists_.size()),
      total_(static_cast<int>(std::ranges::count_if(table_->rows, &ClassifiedTable::Row::isDecided))) {}

RowCrew TableReasons::makeCrew() const {
    return {table_->project->network, table_->project->classifier, {diagram_.get()}};
}

void TableReasons::prefer(std::vector<int> rows) {
    std::ranges::reverse(rows);
    const std::scoped_lock lock(mutex_);
    preferred_ = std::move(rows);
}

void TableReasons::fill(const Control& control) {
    std::vector<bool> taken(gists_.size());
    int inTurn = 0;
    const auto take = [&]() -> std::optional<int> {
        const std::scoped_lock lock(mutex_);
        while (!preferred_.empty() || inTurn < std::ssize(taken)) {
            const int row = preferred_.empty() ? inTurn++ : preferred_.back();
            if (!preferred_.empty()) {
                preferred_.pop_back();
            }
            if (!taken[row] && lacks(row)) {
                taken[row] = true;
                return row;
            }
        }
        return std::nullopt;
    };
    RowCrew crew = makeCrew();
    crew.run(crew.size(), [&](std::size_t /*task*/, RowReasoner& reasoner) {
        while (const std::optional<int> row = take()) {
            control.check();
            gists_[*row] = reasoner.answer(*table_->caseAt(*row).instance, control).gist.value();
            ready_[*row] = true;
            control.report(static_cast<double>(++done_) / total_);
        }
    });
}

std::string TableReasons::csv(std::span<const int> chosenRows, const Control& control) const {
    const ResultWriter writer(*table_->project);
    std::vector<std::string> lines(chosenRows.size());
    makeCrew().run(lines.size(), [&](std::size_t at, RowReasoner& reasoner) {
        control.check();
        control.report(static_cast<double>(at) / static_cast<double>(lines.size()));
        const int index = chosenRows[at];
        const CsvRow row = table_->table->row(index);
        const Case input = table_->mapper.map(row);
        std::optional<RowAnswer> answer;
        if (lacks(index)) {
            answer = reasoner.answer(*input.instance, control);
        } else if (const std::optional<RowDecision>& decided = table_->rows[index].answer) {
            answer = {*decided, of(index) ? std::optional(*of(index)) : std::nullopt};
        }
        writer.appendRow(lines[at], row, input, answer ? &*answer : nullptr);
    });
    std::string output;
    ResultWriter::appendHeader(output, table_->table->layout);
    for (std::string& line : lines) {
        output += std::exchange(line, {});
    }
    return output;
}

} // namespace oddscope
