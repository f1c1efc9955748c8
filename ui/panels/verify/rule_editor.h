#pragma once

#include "core/network/project.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>
#include <memory>

class QComboBox;
class QGridLayout;

namespace oddscope {
struct StateChoice;
} // namespace oddscope

namespace oddscope::ui {

class Document;

/// An if-then rule as a sentence in the network's own labels. `names` are by variable.
QString ruleSentence(const Network& network, const QStringList& names, const IfThenRule& rule);

/// A condition on the first feature that the rule does not name yet, in its present state; none if it names all.
std::optional<Observation> nextCondition(const Document& document, const IfThenRule& rule);

/// One rule as rows of menus. It changes nothing itself, but asks for the changed rule to be kept.
class RuleEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::RuleEditor)

public:
    using Keep = std::function<void(const IfThenRule&)>;

    /// The Document must have a valid classifier.
    RuleEditor(const Document& document, IfThenRule rule, Keep keep);

private:
    void addCondition(const StateChoice& choice);
    QWidget* makeStateMenu(const StateChoice& choice);
    void addConclusion();
    QComboBox* makeList(const QString& name, const QString& accessibleName);
    /// Puts `with` where the conditions on `variable` are.
    void replaceCondition(int variable, const std::vector<Observation>& with);

    const Document& document_;
    std::shared_ptr<const Project> project_;
    IfThenRule rule_;
    Keep keep_;
    QGridLayout* grid_;
    int rows_ = 0;
};

} // namespace oddscope::ui
