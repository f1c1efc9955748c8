#pragma once

#include "ui/common/sentences.h"
#include "ui/document/findings.h"
#include "ui/document/marks.h"

namespace oddscope::ui {

struct ListedReason {
    Sentence sentence;
    Highlight highlight;
    Instance applied; ///< the instance that acting on it leads to

    bool operator==(const ListedReason&) const = default;
};

/// The first few explanations of one kind, ready to be shown.
struct Listing {
    FindingsPtr findings;
    std::vector<ListedReason> reasons;
    Count found; ///< how many are known, listed or not
    bool complete = false;
    bool provenShortest = false;
};

/// The findings must have reasons and fit `project`, which gives the names and the baselines. MC explanations need a
/// whole instance.
Listing listReasons(Highlight::Kind kind, const FindingsPtr& findings, const Project& project, std::size_t most,
                    const Control& control);

} // namespace oddscope::ui
