//! The two examples, which use only the public API.

use rollwright::core::Bot;
use rollwright::core::testing::Conversation;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::support::program::Program;
use crate::support::telegram::{ALICE, GROUP};
use crate::support::{Table, discord};

#[expect(dead_code, reason = "its main runs only in the example's own binary")]
#[path = "../../examples/initiative.rs"]
mod initiative;

#[test]
fn a_new_command_can_be_tested_with_scripted_dice() {
    let mut chat = Conversation::new(Bot::builder().command(initiative::command())).unwrap();
    let order = chat.dice([7, 19]).send("/initiative Ana, Goblin");
    assert_eq!(order.to_string(), "19 Goblin\n7 Ana");
    let next = chat.dice([12, 3]).press(&order, "Next round").unwrap();
    assert_eq!(next.to_string(), "👤 Player\n12 Ana\n3 Goblin");
    assert_eq!(
        chat.send("/initiative").to_string(),
        "⚠️ Name 1 to 20 fighters, separated by commas."
    );
}

#[tokio::test]
async fn a_new_command_appears_and_works_on_both_platforms() {
    let Table { telegram, discord, .. } = &Table::with(Program::example("initiative")).await;
    let menu = telegram.wire.first(|call| call.method == "setmycommands").await;
    let slash = discord.wire.first(|call| call.method == "commands").await;
    let help = telegram.ask(GROUP, ALICE, "/help").await;
    assert!(
        [menu, slash, help].iter().all(|call| call.body.to_string().contains("Roll a turn order"))
    );

    let names = "Anastasia the Unready, Bartholomew Two-Swords, a surprisingly large goblin";
    let order = telegram.ask(GROUP, ALICE, &format!("/initiative {names}")).await;
    assert!(
        telegram
            .press(order.message(), "Next round", ALICE)
            .await
            .unwrap()
            .text()
            .contains(" a surprisingly")
    );
    let order = discord.ask(discord::ALICE, "/initiative Ana").await;
    assert!(
        discord.press(order.message(), "Next round", discord::BOB).await.text().ends_with("** Ana")
    );
}

struct Player(BufReader<TcpStream>);

impl Player {
    async fn join(address: &str) -> Self {
        Self(BufReader::new(TcpStream::connect(address).await.unwrap()))
    }

    /// Says a line, and returns all that is heard until `end`.
    async fn say(&mut self, line: &str, end: &str) -> String {
        self.0.write_all(format!("{line}\r\n").as_bytes()).await.unwrap();
        let mut heard = String::new();
        while !heard.contains(end) {
            let read = tokio::time::timeout(
                std::time::Duration::from_secs(60),
                self.0.read_line(&mut heard),
            );
            assert!(matches!(read.await, Ok(Ok(1..))), "{line}: {heard}");
        }
        heard
    }
}

#[tokio::test]
async fn every_built_in_command_works_on_a_new_platform() {
    let program = Program::example("tcp_chat");
    let server = program.start(&["127.0.0.1:0"]).await;
    let mut player = Player::join(&server.url).await;
    let exchanges = [
        ("/roll 2d1+3", "2d1 + 3 = 5"),
        ("/full 2d1kh1", "[1, ~1~]"),
        ("/random", "1d100 = "),
        ("/ask Is it locked?", "Is it locked?"),
        ("/pick tea, tea", "🎯 tea"),
        ("/odds 2d6", "█"),
        ("/compare d20+5 adv | d20+7 dc 19", "57.75%"),
        ("/sim 2d6 seed 1", "4/36"),
        ("/panel d1 \"Hit\"", ":1 Hit"),
        ("/secret d1+41", ":2 Reveal"),
        ("/help", "are stored"),
    ];
    let commands = Bot::builder().build().unwrap();
    assert!(
        commands
            .commands()
            .iter()
            .map(|c| c.name())
            .eq(exchanges.map(|(line, _)| line[1..].split(' ').next().unwrap()))
    );
    for (line, answer) in exchanges {
        player.say(line, answer).await;
    }

    let mut other = Player::join(&server.url).await;
    other.say("/secret d1+98", ":2 Reveal").await;
    other.say(":1", "= 99").await;
    assert!(!player.say(":1", "Only the player who made this roll").await.contains("= 99"));
}
