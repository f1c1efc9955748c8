#pragma once

#include <QLineEdit>

class QStringListModel;

namespace oddscope {
struct Network;
}

namespace oddscope::ui {

/// A search field that offers the variables whose name or label holds what is typed.
class VariableFinder : public QLineEdit {
    Q_OBJECT

public:
    explicit VariableFinder(QWidget* parent = nullptr);

    void setVariables(const Network& network, const QStringList& displayNames);

signals:
    void found(int variable);

private:
    void choose(const QString& wanted);

    QStringListModel* choices_;
};

} // namespace oddscope::ui
