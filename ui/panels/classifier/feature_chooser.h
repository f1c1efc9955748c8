#pragma once

#include "ui/document/panel.h"
#include "ui/jobs/job.h"

#include <optional>

class QLabel;
class QLineEdit;
class QListWidget;
class QMenu;
class QPushButton;

namespace oddscope::ui {

/// A searchable list of the variables, with a tick at each feature.
class FeatureChooser : public Panel {
    Q_OBJECT

public:
    explicit FeatureChooser(Document& document);

    /// Chooses the features that suit the present classes, in the background, as an edit with this `mergeId`.
    void suggest(int mergeId = 0);
    /// Says that the present features are a suggestion, which does without these.
    void noteLeftOut(const std::vector<int>& variables);
    /// Whether the features are still as they were suggested.
    bool isSuggestion() const;

protected:
    void refresh(Changes changes) override;

private:
    QMenu* makeMenu();
    void listVariables();
    void showRoles();
    void showSelection();
    void filter();
    /// The variables that the search leaves in sight.
    std::vector<int> listed() const;
    void setFeatures(std::vector<int> variables, bool chosen);

    QLineEdit* search_;
    QListWidget* list_;
    QLabel* count_;
    QPushButton* useAll_;
    Job suggesting_;
    std::optional<std::vector<int>> suggested_;
    std::vector<int> leftOut_;
    bool wantsNewList_ = false;
};

} // namespace oddscope::ui
