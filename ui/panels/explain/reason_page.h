#pragma once

#include "core/advice/chosen_reasons.h"
#include "core/advice/recourse.h"
#include "ui/common/sentences.h"
#include "ui/document/answers.h"
#include "ui/document/pointing.h"

namespace oddscope::ui {

struct ListedReason {
    Sentence sentence;
    Highlight highlight;
    Instance applied; ///< the instance that acting on it leads to
    QString caption;  ///< such as its length; neighbours with the same caption share it

    bool operator==(const ListedReason&) const = default;
};

/// Which explanations of an instance are wanted.
struct ReasonRequest {
    Highlight::Kind kind = Highlight::Kind::Sufficient;
    std::size_t most = Answers::listed;
    ReasonWishes wishes;            ///< for sufficient reasons
    std::vector<ChangeTerms> terms; ///< for the changes of a whole instance, by feature
    std::optional<int> wanted;      ///< the decision that those changes are to reach

    /// Whether some changes are ruled out or cost more than others.
    bool restrictsChanges() const;
    bool operator==(const ReasonRequest&) const = default;
};

/// The first few explanations of one kind, ready to be shown.
struct ReasonPage {
    AnswerPtr answer;
    ReasonRequest request;
    std::vector<ListedReason> reasons;
    Count found; ///< how many are known, listed or not
    bool complete = false;
    bool provenBest = false;   ///< none is shorter than the first or, where costs differ, cheaper
    bool provenMinimal = true; ///< of the first
    bool followsAnswer = true; ///< it gets better as the answer does

    /// Whether asking for more may well give more.
    bool hasMore() const;
    /// What is known of the list as a whole, or why it is empty. While `searching`, a better answer may come.
    QString status(bool searching) const;
};

/// Whether the request takes a search for recourse, which needs no more of the answer than its instance.
bool needsRecourse(const ReasonRequest& request, const BasedAnswer& answer);

/// The answer must have reasons and fit `project`, which gives the names.
ReasonPage listReasons(const ReasonRequest& request, const AnswerPtr& answer, const Project& project,
                       const Control& control);

} // namespace oddscope::ui
