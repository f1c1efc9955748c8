#include "ui/panels/lessons/lesson_prose.h"

#include "core/lessons/script.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/panels/lessons/lesson_text.h"

#include <QAbstractButton>
#include <QDialog>
#include <QPainter>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

class PictureButton : public QAbstractButton {
public:
    PictureButton(QImage picture, const QString& description) : picture_(std::move(picture)) {
        identify(this, "lessonPicture", description.isEmpty() ? LessonProse::tr("Picture") : description);
        setCursor(Qt::PointingHandCursor);
    }

    int heightForWidth(int width) const override {
        return picture_.size().scaled(picture_.size().boundedTo({width, 2 * width}), Qt::KeepAspectRatio).height();
    }
    QSize sizeHint() const override { return {40, 40}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const qreal ratio = devicePixelRatioF();
        QImage shown = picture_.scaled(size() * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        shown.setDevicePixelRatio(ratio);
        QRectF place({}, shown.deviceIndependentSize());
        place.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.fillRect(place, Qt::white); // a transparent picture was drawn for paper
        painter.drawImage(place.topLeft().toPoint(), shown);
        if (hasFocus()) {
            painter.setPen(theme().accent);
            painter.drawRect(rect().adjusted(0, 0, -1, -1));
        }
    }

private:
    QImage picture_;
};

void showLarge(const QImage& picture, const QWidget& small) {
    auto* dialog = named(new QDialog(small.window()), "largePicture", small.accessibleName());
    dialog->setWindowTitle(small.accessibleName());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* large = new PictureButton(picture, small.accessibleName());
    large->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    (new QVBoxLayout(dialog))->addWidget(large);
    QObject::connect(large, &QAbstractButton::clicked, dialog, &QDialog::accept);
    dialog->resize(small.window()->size() * 0.9);
    dialog->open();
}

QWidget* makePicture(const QImage& picture, const QString& description) {
    auto* button = new PictureButton(picture, description);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    button->setSizePolicy(policy);
    button->setToolTip(LessonProse::tr("Click to enlarge"));
    QObject::connect(button, &QAbstractButton::clicked, button, [button, picture] { showLarge(picture, *button); });
    return button;
}

} // namespace

LessonProse::LessonProse(const QString& markdown, const LessonPictures& pictures) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    QString words;
    const auto endWords = [&] {
        if (const QString text = std::exchange(words, {}); !text.trimmed().isEmpty()) {
            column->addWidget(new LessonText(text));
        }
    };
    bool inCode = false;
    for (const QString& line : markdown.split(u'\n')) {
        inCode = inCode != (line.trimmed().startsWith("```") || line.trimmed().startsWith("~~~"));
        const auto picture = inCode ? std::nullopt : lessons::pictureIn(toStd(line));
        if (picture && pictures.contains(toQt(picture->file))) {
            endWords();
            column->addWidget(makePicture(pictures[toQt(picture->file)], toQt(picture->description)));
        } else {
            words += line + u'\n';
        }
    }
    endWords();
}

} // namespace oddscope::ui
