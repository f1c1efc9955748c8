#pragma once

#include <QMenu>

#include <functional>

namespace oddscope::ui {

class Document;

/// Lists the project's named instances, and keeps, renames and removes them.
class KeptMenu : public QMenu {
    Q_OBJECT

public:
    KeptMenu(Document& document, QWidget* parent);

private:
    void fill();
    void keep(const QString& name);
    void rename(const QString& from, const QString& to);
    void remove(const QString& name);
    void askName(const QString& title, const QString& suggestion, const std::function<void(const QString&)>& use);
    QString unusedName() const;

    Document& document_;
};

} // namespace oddscope::ui
