#include "ui/common/encoding_menu.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>

namespace oddscope::ui {
namespace {

class EncodingMenu {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::EncodingMenu)
};

} // namespace

void offerEncodings(QPushButton& button, const std::function<void(const QString& encoding)>& chosen) {
    const std::pair<QString, QString> encodings[] = {{EncodingMenu::tr("Western European"), "Windows-1252"},
                                                     {EncodingMenu::tr("Central European"), "Windows-1250"},
                                                     {EncodingMenu::tr("Cyrillic"), "Windows-1251"},
                                                     {EncodingMenu::tr("Greek"), "Windows-1253"},
                                                     {EncodingMenu::tr("Turkish"), "Windows-1254"},
                                                     {EncodingMenu::tr("Simplified Chinese"), "GBK"},
                                                     {EncodingMenu::tr("Traditional Chinese"), "Big5"},
                                                     {EncodingMenu::tr("Japanese"), "Shift_JIS"},
                                                     {EncodingMenu::tr("Korean"), "Windows-949"},
                                                     {EncodingMenu::tr("Unicode"), "UTF-8"}};
    auto* menu = new QMenu(&button);
    for (const auto& [script, encoding] : encodings) {
        // Later, since reading the file again may take the button away.
        QAction* action = menu->addAction(QStringLiteral("%1 (%2)").arg(script, encoding));
        action->setObjectName(encoding);
        QObject::connect(
            action, &QAction::triggered, &button, [chosen, encoding] { chosen(encoding); }, Qt::QueuedConnection);
    }
    button.setText(EncodingMenu::tr("Read As"));
    button.setToolTip(EncodingMenu::tr("Read the file again in another encoding"));
    button.setObjectName("chooseEncoding");
    button.setMenu(menu);
}

} // namespace oddscope::ui
