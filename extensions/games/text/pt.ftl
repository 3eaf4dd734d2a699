### Model-written translation of en.ftl in this folder.

game-alien = N são os dados base, e `s2` adiciona dois dados de estresse. Forçar rola de novo tudo menos os 6, com um dado de estresse a mais.
game-coc = S é a perícia. `b1` e `b2` adicionam dados de bônus; `p1` e `p2`, de penalidade. Depois de uma falha comum, dá para forçar o teste.
game-cod = N é a parada de dados, e 0 é um dado de sorte. Os 10 são rolados de novo e, com `9again` ou `8again`, faces menores também.
game-cortex = Liste cada dado da parada. Os dois melhores são somados e precisam superar a `dc`.
game-cpr = M é o atributo mais a perícia. O total precisa superar a `dc`.
game-cypher = Informe o nível da tarefa. O alvo é o triplo dele.
game-death = Uma salvaguarda contra morte. “Rolar de novo” mantém a contagem até três sucessos ou três falhas.
game-dg = S é a perícia, até 99. Dígitos iguais são críticos.
game-dheart = M é o modificador de atributo. `adv` soma um d6, e `dis` subtrai um.
game-dragonbane = S é a perícia. `boon` usa o menor de dois d20, e `bane`, o maior. Depois de uma falha comum, dá para forçar o teste.
game-dsa = Informe os três atributos e depois os pontos de perícia. M modifica cada atributo. O total é o nível de qualidade.
game-exalted = N é a parada de dados. Um 10 conta em dobro.
game-fallout = S é o número-alvo. Um dado igual ou menor que `focus` conta em dobro, e `dice` define quantos são rolados.
game-fate = M é a perícia, e `dc` é a oposição.
game-fitd = N é a parada de dados. Com 0, vale o menor de dois dados.
game-gen = Digite uma letra por dado, conforme a cor em inglês: `b` Ampliação, `g` Habilidade, `y` Proficiência, `k` Contratempo, `p` Dificuldade, `r` Desafio. Nos dados, S é um sucesso, F uma falha, A uma vantagem e T uma ameaça.
game-gurps = S é o nível de habilidade efetivo.
game-iron = M é o atributo mais os bônus.
game-lancer = M é o bônus fixo. `boon 2` soma o maior de dois d6, e `bane 2` o subtrai.
game-mosh = S é o atributo ou a resistência. `adv` usa a melhor de duas rolagens, e `dis`, a pior.
game-ordem = N é o atributo, e M, o bônus. Com atributo 0, vale o menor de dois dados.
game-ore = N é a parada de dados, até 10. Os conjuntos aparecem como largura × altura.
game-pbta = M é o atributo. `adv` mantém os dois melhores de três dados, e `dis`, os dois piores.
game-sr = N é a parada de dados, e `dc` é o limiar.
game-steel = M é a característica. Um `edge` ou `bane` vale 2, e dois mudam o resultado em um patamar.
game-sw = Informe os lados do dado de Característica. O Dado Selvagem é rolado junto.
game-tor = N são os dados de sucesso. `favoured` e `ill` rolam dois dados de proeza, `weary` ignora de 1 a 3, e `dc` é o número-alvo.
game-traveller = M é o modificador da rolagem. `boon` mantém os dois melhores de três dados, e `bane`, os dois piores.
game-vtm = N é a parada inteira, e `h2` transforma dois dados dela em dados de Fome. Força de Vontade rola de novo até três dados que falharam.
game-wfrp = S é a perícia, e M, a dificuldade. O total é o nível de sucesso.
game-wh = N são os ataques. Depois informe quanto é preciso tirar para acertar, ferir e salvar.
game-wng = N é a parada, incluindo o dado de Ira.
game-wod = N é a parada de dados, e `diff`, a dificuldade. Cada 1 anula um sucesso.
game-yz = Informe os dados base e depois, se houver, os de perícia e os de equipamento. Forçar rola de novo tudo menos os 6 e os 1 dos dados base e de equipamento.

outcome-advantage = Vantagem
outcome-bestial-failure = Falha bestial
outcome-botch = Falha crítica
outcome-complication = Complicação
outcome-critical = Crítico
outcome-critical-glitch = Pane crítica
outcome-demon = Demônio
outcome-despair = Desespero
outcome-double = Dígitos iguais
outcome-dragon = Dragão
outcome-dramatic-failure = Falha dramática
outcome-exceptional-failure = Falha excepcional
outcome-exceptional-success = Sucesso excepcional
outcome-extraordinary-success = Sucesso extraordinário
outcome-extreme-success = Sucesso extremo
outcome-eye = Olho
outcome-fear = Medo
outcome-fumble = Desastre
outcome-gandalf = Gandalf
outcome-glitch = Pane
outcome-glory = Glória
outcome-great-success = Grande sucesso
outcome-hard-success = Sucesso sólido
outcome-hitch = Tropeço
outcome-hope = Esperança
outcome-hunger-one = Um no dado de Fome
outcome-intrusion = Intromissão
outcome-major-effect = Efeito maior
outcome-match = Dados iguais
outcome-messy-critical = Crítico bagunçado
outcome-minor-effect = Efeito menor
outcome-panic = Pânico
outcome-partial-success = Sucesso parcial
outcome-raise = Ampliação
outcome-revived = Reanimado
outcome-strong-hit = Acerto forte
outcome-success-with-style = Sucesso com estilo
outcome-threat = Ameaça
outcome-tier-1 = Patamar 1
outcome-tier-2 = Patamar 2
outcome-tier-3 = Patamar 3
outcome-total-failure = Falha total
outcome-triumph = Triunfo
outcome-two-failures = Duas falhas
outcome-weak-hit = Acerto fraco

term-ability = Habilidade
term-action = Ação
term-average = Regular
term-base = Base
term-boost = Ampliação
term-catastrophic = Catastrófico
term-challenge = Desafio
term-difficulty = Dificuldade
term-epic = Épico
term-fair = Razoável
term-fantastic = Fantástico
term-fear = Medo
term-feat = Proeza
term-gear = Equipamento
term-good = Bom
term-great = Ótimo
term-hit = Acerto
term-hope = Esperança
term-horrifying = Horrível
term-hunger = Fome
term-legendary = Lendário
term-mediocre = Medíocre
term-poor = Ruim
term-proficiency = Proficiência
term-rune = Runa
term-save = Salvamento
term-setback = Contratempo
term-skill = Perícia
term-stress = Estresse
term-superb = Excepcional
term-terrible = Terrível
term-trait = Característica
term-wild = Selvagem
term-wound = Ferimento
term-wrath = Ira
term-despair = { outcome-despair }
term-eye = { outcome-eye }
term-triumph = { outcome-triumph }

term-push = Forçar
term-pushed = Teste forçado
term-willpower = Força de Vontade
term-roll-again = Rolar de novo
term-next-save = Próxima salvaguarda
term-stable = estável
term-dead = morte
note-effect = efeito { $effect }
note-effect-die = efeito { $die }
note-margin = margem { $margin }
note-points-left = pontos restantes: { $count }
note-tally = sucessos { $successes }, falhas { $failures }
note-ones = 1s nos dados base: { $base }, 1s nos de equipamento: { $gear }
note-raises = { $count ->
        [one] { $count } ampliação
       *[other] { $count } ampliações
    }
note-hits = { $hits ->
        [one] { $hits } acerto
       *[other] { $hits } acertos
    }
note-wounds = { note-hits }, { $wounds ->
        [one] { $wounds } ferimento
       *[other] { $wounds } ferimentos
    }
