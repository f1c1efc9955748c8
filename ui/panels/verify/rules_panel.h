#pragma once

#include "ui/panels/verify/check_panel.h"

class QListWidget;
class QPushButton;

namespace oddscope {
struct IfThenRule;
struct Project;
} // namespace oddscope

namespace oddscope::ui {

class VerdictLine;

/// The project's if-then rules, each with whether it holds, and the selected one as menus.
class RulesPanel : public CheckPanel {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document);

private:
    struct Result;

    bool updateQuestion() override;
    void check() override;
    void present() override;
    void listRules();
    void showEditor();
    void addRule();
    void removeRule();
    /// Edits the Document's rules, unless they are no longer those that are listed.
    void editRules(const QString& text, const std::function<void(std::vector<IfThenRule>&)>& change);

    std::shared_ptr<const Project> project_; ///< whose rules are listed
    std::shared_ptr<const Result> result_;
    QListWidget* list_;
    QPushButton* remove_;
    QWidget* editor_ = nullptr;
    VerdictLine* verdict_;
};

} // namespace oddscope::ui
