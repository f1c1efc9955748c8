#include "ui/panels/diagram/focus_picker.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int featureOfItem = Qt::UserRole;

std::vector<int> wantedFeatures(const Focusing& focusing) {
    return focusing.ownFeatures().value_or(focusing.latest()->order());
}

} // namespace

FocusPicker::FocusPicker(Document& document, QWidget* parent)
    : QFrame(parent, Qt::Popup), document_(document),
      search_(named(new QLineEdit, "focusSearch", tr("Find a feature"))),
      features_(named(new QTreeWidget, "focusFeatures", tr("Features of the focus"))) {
    identify(this, "focusPicker", tr("Features of the focus"));
    setFrameShape(QFrame::StyledPanel);
    search_->setPlaceholderText(tr("Find a feature"));
    features_->setHeaderLabels({tr("In the focus"), tr("Held at")});
    features_->setRootIsDecorated(false);
    features_->setUniformRowHeights(true);
    features_->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* automatic = new QPushButton(tr("Choose for Me"));
    automatic->setObjectName("chooseFocus");
    automatic->setToolTip(tr("Take the features that matter most, and go on doing so as the instance changes"));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hintLabel(tr("Tick a feature to see it in the diagram. The weightiest come first.")));
    layout->addWidget(search_);
    layout->addWidget(features_, 1);
    layout->addWidget(automatic, 0, Qt::AlignRight);

    connect(search_, &QLineEdit::textChanged, this, &FocusPicker::filter);
    connect(features_, &QTreeWidget::itemChanged, this, &FocusPicker::toggled);
    connect(automatic, &QPushButton::clicked, this, [this] {
        close();
        Focusing::of(document_).setOwnFeatures(std::nullopt);
    });
}

void FocusPicker::openBelow(const QWidget& button) {
    search_->clear();
    list();
    resize(22 * fontMetrics().height(), 26 * fontMetrics().height());
    const QRect room = button.screen()->availableGeometry();
    const QPoint corner = button.mapToGlobal(QPoint(button.width() - width(), button.height()));
    move(std::max(corner.x(), room.left()), std::max(room.top(), std::min(corner.y(), room.bottom() - height())));
    show();
    search_->setFocus();
}

void FocusPicker::list() {
    const Focusing& focusing = Focusing::of(document_);
    const std::vector<int> wanted = wantedFeatures(focusing);
    std::vector<int> listed = wanted;
    std::ranges::copy_if(focusing.latest()->ranking, std::back_inserter(listed),
                         [&](int feature) { return std::ranges::count(wanted, feature) == 0; });
    const QSignalBlocker quiet(features_);
    features_->clear();
    for (std::size_t place = 0; place < listed.size(); ++place) {
        const QString name = document_.displayNames()[document_.classifier().features[listed[place]]].simplified();
        auto* item = new QTreeWidgetItem(features_, QStringList{name});
        item->setToolTip(0, plainToolTip(name));
        item->setData(0, featureOfItem, listed[place]);
        item->setCheckState(0, place < wanted.size() ? Qt::Checked : Qt::Unchecked);
        describe(*item);
    }
}

void FocusPicker::describe(QTreeWidgetItem& item) const {
    const int variable = document_.classifier().features[item.data(0, featureOfItem).toInt()];
    const int state = document_.subject().evidence()[variable];
    item.setText(1, item.checkState(0) == Qt::Checked ? QString()
                    : state == unobserved             ? tr("(unobserved)")
                                                      : toQt(document_.network()[variable].states[state]).simplified());
}

void FocusPicker::filter() {
    for (int row = 0; row < features_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = features_->topLevelItem(row);
        item->setHidden(!item->text(0).contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void FocusPicker::toggled(QTreeWidgetItem* item) {
    Focusing& focusing = Focusing::of(document_);
    if (!focusing.latest()) {
        return;
    }
    const int feature = item->data(0, featureOfItem).toInt();
    std::vector<int> wanted = wantedFeatures(focusing);
    std::erase(wanted, feature);
    if (item->checkState(0) == Qt::Checked) {
        wanted.push_back(feature);
    }
    focusing.setOwnFeatures(std::move(wanted));
    const QSignalBlocker quiet(features_);
    describe(*item);
}

} // namespace oddscope::ui
