"""The game's words say what is so, in the language of now, and break where a reader would."""

import pygame
import pytest

from tests.helpers import HOPELESS, cards, notices, words
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE
from tripeaks.rules.deals import Deal
from tripeaks.ui.kit import breaks, text
from tripeaks.ui.kit.buttons import KeyCaption


def test_a_hint_and_an_answer_follow_a_change_of_language(launch):
    stage = launch(CHAIN_DEAL)
    stage.click("hint")
    english = stage.play_scene.mode.guide.hint.reason
    stage.click("menu", "ask", "yes")
    stage.settle()
    stage.click("settings", "language", "de", "back", "back")
    assert "Yes" not in words(stage) and "Ja" in words(stage)
    stage.click("resume")
    german = stage.play_scene.mode.guide.hint.reason
    assert german != english and german in words(stage)


def test_asking_about_a_lost_position_promises_no_win(launch):
    stage = launch(Deal(cards(HOPELESS)))
    stage.click("menu", "ask")
    assert "can still win" not in words(stage)


def test_a_prompt_shows_the_button_and_not_its_letter(launch, plug, heard):
    stage = launch(CHAIN_DEAL, speak=True)
    plug(stage).press("Right")
    (caption,) = (it for it in stage.app.scene.arrange() if isinstance(it, KeyCaption))
    assert (caption.key, caption.text) == ("A", "Play a card one rank above or below the 3")
    assert "(press A)" in " ".join(heard)
    stage.post(pygame.MOUSEMOTION, pos=(1, 1))
    assert not any(isinstance(it, KeyCaption) for it in stage.app.scene.arrange())


def test_a_new_card_back_is_called_what_looks_calls_it(launch):
    stage = launch(CHAIN_DEAL)
    stage.click(*CHAIN_LINE)
    assert "New badge: First light. New card back: Sunrise." in notices(stage)


@pytest.mark.parametrize(
    "pieces",
    [
        "山札から|カードを|2枚引きます。",
        "持ち物を|取り除くと、|チェーンが|続きます。",
        "残り3枚",
        "最長連鎖",
        "目標達成：|5連鎖",  # noqa: RUF001
        "見た目",
        "設定の|「見た目」に|追加しました。",
        "もう一度「ヒント」で|戻れます。",
        "Ann が|プレイ中",
        "牌|库|里|面|还|剩| 3 张|牌。",
        "第12关|已|经|全|部|完|成！",  # noqa: RUF001
        "牌|库|多|了|两张|牌。",
        "点|击|比|3大|1点|或|小|1点|的|牌",
        "Two| words",
    ],
)
def test_a_line_breaks_between_phrases_and_never_before_a_counter(pieces):
    assert breaks.phrases(pieces.replace("|", "")) == pieces.split("|")


def test_a_phrase_too_long_for_its_place_is_broken_all_the_same(launch):
    launch(language="ja")
    assert text.block("アクセシビリティオプション", 15, "#ffffff", (60, 90)).width <= 60
