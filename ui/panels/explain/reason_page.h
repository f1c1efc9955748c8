#pragma once

#include "ui/common/sentences.h"
#include "ui/document/answers.h"
#include "ui/document/pointing.h"

namespace oddscope::ui {

struct ListedReason {
    Sentence sentence;
    Highlight highlight;
    Instance applied; ///< the instance that acting on it leads to

    bool operator==(const ListedReason&) const = default;
};

/// The first few explanations of one kind, ready to be shown.
struct ReasonPage {
    AnswerPtr answer;
    std::vector<ListedReason> reasons;
    Count found; ///< how many are known, listed or not
    bool complete = false;
    bool provenShortest = false;
};

/// The answer must have reasons and fit `project`, which gives the names.
ReasonPage listReasons(Highlight::Kind kind, const AnswerPtr& answer, const Project& project, std::size_t most,
                       const Control& control);

} // namespace oddscope::ui
