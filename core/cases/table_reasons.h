#pragma once

#include "core/cases/classified_table.h"

#include <atomic>
#include <mutex>

namespace oddscope {

/// The robustness and a reason for each row of a classified table. They take far longer than the decisions, so they
/// are filled in bit by bit, and any thread may read those that are there.
class TableReasons {
public:
    /// `diagram` is that of the table's classifier, or null to search.
    TableReasons(std::shared_ptr<const ClassifiedTable> table, std::shared_ptr<const Diagram> diagram);

    const std::shared_ptr<const ClassifiedTable>& table() const { return table_; }
    const Diagram* diagram() const { return diagram_.get(); }

    /// Null until it is worked out, and for a row that has no decision.
    const Gist* of(int row) const { return ready_[row] ? &gists_[row] : nullptr; }
    bool isComplete() const { return done_ == total_; }

    /// These rows come next, in this order, and no longer those that were named before.
    void prefer(std::vector<int> rows);
    /// Works out what is missing, on every core. What was done before a cancel stays. One call at a time.
    void fill(const Control& control = Control::none());

    /// These rows as ResultWriter writes them. It works out the reasons that are missing, but does not keep them.
    std::string csv(std::span<const int> chosenRows, const Control& control = Control::none()) const;

private:
    bool lacks(int row) const { return table_->rows[row].isDecided() && !ready_[row]; }
    RowCrew makeCrew() const;

    std::shared_ptr<const ClassifiedTable> table_;
    std::shared_ptr<const Diagram> diagram_;
    std::vector<Gist> gists_; ///< each is written once, before it is ready
    std::vector<std::atomic<bool>> ready_;
    int total_;
    std::atomic<int> done_ = 0;
    std::mutex mutex_;
    std::vector<int> preferred_; ///< the most urgent last
};

} // namespace oddscope
