#include "ui/shell/start_page.h"

#include "core/formats/files.h"
#include "ui/common/layouts.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/shell/network_thumbnail.h"
#include "ui/shell/preferences.h"

#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace oddscope::ui {
namespace {

/// A button with a title. That of an example has a frame, a picture and a few lines too.
class Card : public QAbstractButton {
public:
    Card(const QString& name, const QString& title, const Example* example = nullptr) : framed_(example != nullptr) {
        setObjectName(name);
        setAccessibleName(title);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        QLabel* heading = framed_ ? headingLabel(title) : plainLabel(title);
        heading->setForegroundRole(QPalette::Link);
        heading->setWordWrap(framed_);
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(framed_ ? QMargins(10, 10, 12, 10) : QMargins(8, 5, 8, 5));
        layout->addWidget(heading, 0, framed_ ? 1 : 0);
        if (framed_) {
            setAccessibleDescription(example->story);
            layout->setHorizontalSpacing(12);
            layout->setVerticalSpacing(3);
            layout->addWidget(new NetworkThumbnail(example->project), 0, 0, 3, 1, Qt::AlignTop);
            layout->addWidget(plainLabel(example->story), 1, 1);
            layout->setRowStretch(2, 1);
            layout->setColumnStretch(1, 1);
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& look = theme();
        const bool pointedAt = underMouse() || hasFocus();
        if (!framed_ && !pointedAt) {
            return;
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(pointedAt ? look.accent : look.grid, hasFocus() ? 2 : 1));
        painter.setBrush(pointedAt ? look.tint(look.accent, 0.06) : look.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

private:
    bool framed_;
};

QList<Example> readExamples() {
    QList<Example> examples;
    for (const QFileInfo& entry : QDir(":/examples").entryInfoList({"*.oddscope"}, QDir::Files, QDir::Name)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            const auto project = std::make_shared<const Project>(
                parseProject(file.readAll().toStdString(), toStd(entry.fileName())).project);
            examples.append({entry.filePath(), translated(Message{project->network.name}),
                             translated(Message{project->network.description}), project});
        }
    }
    return examples;
}

QLayout* makeHeader() {
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/icons/oddscope.svg").pixmap(QSize(64, 64), icon->devicePixelRatio()));
    QLabel* name = headingLabel("Oddscope");
    QFont large = name->font();
    large.setPointSize(24);
    name->setFont(large);

    auto* header = new QGridLayout;
    header->setHorizontalSpacing(16);
    header->setVerticalSpacing(0);
    header->setContentsMargins(6, 0, 0, 0);
    header->addWidget(icon, 0, 0, 2, 1);
    header->addWidget(name, 0, 1);
    header->addWidget(hintLabel(StartPage::tr("See why a Bayesian network classifier decides as it does.")), 1, 1);
    header->setColumnStretch(1, 1);
    return header;
}

QLabel* indented(QLabel* label, int indent = 8) {
    label->setContentsMargins(indent, 0, 0, 4);
    return label;
}

} // namespace

StartPage::StartPage(Document& document, const QList<QAction*>& actions)
    : document_(document), recent_(new QVBoxLayout), cards_(new QGridLayout) {
    identify(this, "start", tr("Start page"));
    setHelpTopic(this, "getting-started");

    auto* left = new QVBoxLayout;
    left->setSpacing(0);
    left->addWidget(indented(headingLabel(tr("Begin"))));
    for (QAction* action : actions) {
        auto* card = new Card(action->objectName() + "Card", action->toolTip());
        connect(card, &Card::clicked, action, &QAction::trigger);
        card->findChild<QLabel*>()->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred); // never cut
        left->addWidget(card);
    }
    left->addSpacing(22);
    left->addWidget(indented(headingLabel(tr("Recent files"))));
    left->addLayout(recent_);
    left->addStretch();

    auto* right = new QVBoxLayout;
    right->setSpacing(0);
    right->addWidget(indented(headingLabel(tr("Examples")), 2));
    right->addLayout(cards_);
    right->addStretch();
    cards_->setSpacing(8);
    cards_->setColumnStretch(0, 1);

    auto* sheet = new QWidget;
    sheet->setMaximumWidth(1280);
    auto* grid = new QGridLayout(sheet);
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(24);
    grid->addLayout(makeHeader(), 0, 0, 1, 2);
    grid->addLayout(left, 1, 0);
    grid->addLayout(right, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 4);
    grid->setRowStretch(1, 1);

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins(16, 20, 16, 8);
    centred->addStretch();
    centred->addWidget(sheet, 1);
    centred->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);

    reading_.start([](const Control&) { return readExamples(); },
                   [this](const QList<Example>& examples) { listExamples(examples); });
}

void StartPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    listRecentFiles();
}

void StartPage::listRecentFiles() {
    removeWidgets(*recent_);
    for (const QString& path : recentFiles()) {
        auto* card = new Card("recentFile", QFileInfo(path).fileName());
        card->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(card, &Card::clicked, this, [this, path] { document_.navigation().open(path); });
        recent_->addWidget(card);
    }
    if (recent_->count() == 0) {
        recent_->addWidget(indented(hintLabel(tr("None yet. You can also drop a file on this window."))));
    }
}

void StartPage::listExamples(const QList<Example>& examples) {
    examples_ = examples;
    for (const Example& example : examples) {
        auto* card = new Card(QFileInfo(example.path).baseName(), example.title, &example);
        connect(card, &Card::clicked, this, [this, path = example.path] { document_.navigation().open(path); });
        exampleCards_.append(card);
    }
    placeExamples();
}

/// In large type beside the lessons there is room for one column only.
void StartPage::placeExamples() {
    const int columns = width() >= 58 * fontMetrics().height() ? 2 : 1;
    cards_->setColumnStretch(1, columns - 1);
    for (int index = 0; QWidget * card : exampleCards_) {
        cards_->removeWidget(card);
        cards_->addWidget(card, index / columns, index % columns);
        ++index;
    }
}

bool StartPage::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        placeExamples();
    }
    return QScrollArea::event(event);
}

} // namespace oddscope::ui
