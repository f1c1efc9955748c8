#pragma once

#include "core/suggest/suggestions.h"
#include "ui/document/panel.h"
#include "ui/jobs/derived.h"

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace oddscope::ui {

/// The classifiers that suit the network. A click makes one the project's.
class SuggestionList : public Panel {
    Q_OBJECT

public:
    explicit SuggestionList(Document& document);

signals:
    /// `leftOut` are the features that the suggestion does without.
    void taken(const std::vector<int>& leftOut);

protected:
    void refresh(Changes changes) override;

private:
    using Offers = std::vector<OfferedClassifier>;

    QWidget* makeRow(const OfferedClassifier& offer, int place);
    void take(int place);

    QVBoxLayout* rows_;
    QButtonGroup* buttons_;
    QLabel* status_;
    Derived<Offers> offers_;
    Derived<Offers>::Ptr shown_;
};

} // namespace oddscope::ui
