#include "ui/common/widgets.h"

#include <QEvent>
#include <QMessageBox>
#include <QSplitter>
#include <QTabBar>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr const char* helpProperty = "helpTopic";

/// Widens a side column whose tabs do not fit, as in another language or in larger type, if the widest can spare it.
class Splitter : public QSplitter {
public:
    using QSplitter::QSplitter;

protected:
    bool event(QEvent* event) override {
        if (orientation() == Qt::Horizontal && (event->type() == QEvent::Show || event->type() == QEvent::FontChange)) {
            QMetaObject::invokeMethod(this, [this] { fitTabs(); }, Qt::QueuedConnection);
        }
        return QSplitter::event(event);
    }

private:
    void fitTabs() {
        QList<int> widths = sizes();
        const auto widest = std::ranges::max_element(widths);
        for (int part = 0; part < count(); ++part) {
            const auto* tabs = widget(part)->findChild<QTabBar*>();
            const int lack = tabs && tabs->isVisible() ? tabs->sizeHint().width() - widths[part] : 0;
            if (lack > 0 && *widest - lack >= width() / 3) {
                *widest -= lack;
                widths[part] += lack;
                setSizes(widths);
            }
        }
    }
};

} // namespace

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    QFont bold; // with nothing else set, the size goes on following the application's
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QLabel* hintLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void identify(QWidget* widget, const char* objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
}

QSplitter* makeSplitter(Qt::Orientation orientation, const char* objectName,
                        std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* splitter = new Splitter(orientation);
    splitter->setObjectName(objectName);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, size] : parts) {
        splitter->addWidget(widget);
        sizes.append(size);
    }
    splitter->setStretchFactor(static_cast<int>(std::ranges::max_element(sizes) - sizes.begin()), 1);
    splitter->setSizes(sizes);
    return splitter;
}

void setHelpTopic(QWidget* widget, const QString& topic) {
    widget->setProperty(helpProperty, topic);
}

QString helpTopic(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget()) {
        if (const QVariant topic = widget->property(helpProperty); topic.isValid()) {
            return topic.toString();
        }
    }
    return {};
}

void showError(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Ok, parent);
    box->setObjectName("errorDialog");
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace oddscope::ui
