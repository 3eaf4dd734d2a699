### Model-written translation of the file of the same name in en/.

web-tagline = Role qualquer dado. Saiba as chances exatas.
web-skip = Pular para o conteúdo
web-views = Seções
web-language = Idioma
web-theme = Alternar entre tema claro e escuro
web-share = Copiar link
web-copied = Link copiado
web-footer = Sem cookies nem rastreamento. Nada do que você faz aqui é registrado.
web-no-script = A mesa de treino precisa de JavaScript. A referência funciona sem ele.
web-working = Calculando…
web-timed-out = O servidor demorou demais para responder. Tente de novo.
web-not-found = Não há nenhuma página neste endereço.
web-to-playground = Ir para a mesa de treino
web-offline = Não foi possível conectar ao servidor. Tente de novo.

web-roll = Rolar
web-odds = Chances
web-games = Jogos
web-simulator = Simulador
web-compare = Comparar
web-reference = Referência

web-reference-note = Esta referência está em inglês. Toque em qualquer exemplo para rolar.
web-contents = Sumário
web-search-games = Buscar um jogo
web-no-game = Nenhum jogo tem isso no nome.
web-all-games = Todos os jogos
web-see-recipes = D&D e Pathfinder estão entre as rolagens prontas
web-second-rolls = As segundas rolagens, como forçar (Push), são botões no chat. Aqui cada rolagem é independente.

web-notation = Notação de dados
web-reads-as = Lido como
web-roll-button = Rolar
web-recipes = Rolagens prontas
web-roll-empty = Seus dados vão cair aqui.
web-see-odds = Ver as chances desta rolagem

web-die-dropped = descartado
web-die-rerolled = rolado de novo
web-die-exploded = explodiu
web-die-success = sucesso
web-die-failure = falha
web-die-high = máximo natural
web-die-low = mínimo natural

web-target = Alvo (CD)
web-rolled = Resultado
web-distribution = Chance de cada total
web-outcomes = Chance de cada resultado
web-grouped = Totais por barra:
web-pass = Passa
web-fail = Falha
web-mean = Média
web-need-number = Digite um número aqui.
web-need-integer = Digite um número inteiro aqui.
web-need-whole = Digite um número inteiro neste intervalo:
web-table = Todos os totais
web-table-cut = Só aparece a faixa de totais mais provável.

web-dice-count = Quantidade de dados
web-sides = Lados
web-seed = Semente
web-new-seed = Nova semente
web-seed-note = A mesma semente sempre dá os mesmos dados, então qualquer um pode prever ou repetir o resultado. Não use uma rolagem com semente no jogo.

web-add-roll = Adicionar rolagem
web-remove-roll = Remover esta rolagem
web-preset = Vantagem contra bônus
web-curves = Chance de alcançar cada CD
web-by-dc = A vencedora em cada CD
web-dc = CD
web-winner = Melhor
web-tie = Empate
web-bonus-table = Quanto vale a vantagem
web-bonus-note = Isto vale sem modificador. Se houver um, subtraia-o da CD primeiro.
web-plain-d20 = d20 simples
web-flat-bonus = Bônus fixo equivalente

admin-title = Uso da notação
admin-token = Token de administrador
admin-sign-in = Entrar
admin-sign-out = Sair
admin-wrong-token = Esse não é o token de administrador.
admin-slow-down = Muitos tokens errados. Espere um pouco e tente de novo.
admin-unavailable = Sem conexão com o banco de dados. O bot continua respondendo, e as contagens serão salvas quando o banco voltar.
admin-stalled = O banco de dados demorou demais para responder. Tente de novo ou escolha menos dias.
admin-not-saving = As contagens não estão sendo salvas, porque a gravação no banco de dados está falhando. Elas aguardam na memória, e a causa está no log.
admin-off = Nada é registrado, porque DATABASE_URL está definida como off.
admin-bad-filter = A quantidade de dias precisa ser um número inteiro, 1 ou mais.
admin-empty = Nenhuma solicitação neste período.
admin-empty-hint = Mande /roll para o bot no Telegram ou no Discord e o comando aparece aqui em segundos. Rolagens no terminal e na mesa de treino não são contadas.
admin-days = Dias
admin-platform = Plataforma
admin-all-platforms = Todas
admin-apply = Mostrar
admin-download = Baixar CSV
admin-requests = Solicitações
admin-terms = Termos de dados
admin-users = Usuários
admin-by-day = Por dia
admin-utc = Os dias estão em UTC.
admin-cut = Só aparecem os primeiros { $limit }. O CSV tem todos.
admin-notation = Tipos de rolagem
admin-commands = Comandos
admin-platforms = Plataformas
admin-surfaces = Tipos de chat
admin-modifiers = Modificadores
admin-dice = Tamanhos de dado
admin-errors = Erros
admin-refusals = Recusas
admin-hints = Dicas
admin-games = Jogos
admin-systems = Sistemas de jogo (apenas indícios)

outcome-critical-failure = Falha crítica
outcome-critical-hit = Acerto crítico
outcome-critical-success = Sucesso crítico
outcome-failure = Falha
outcome-hit = Acerto
outcome-lose = Derrota
outcome-miss = Erro
outcome-success = Sucesso
outcome-tie = Empate
outcome-win = Vitória

web-result-words =
    success: sucesso
    successes: sucessos
    failure: falha
    failures: falhas
    natural: natural
    damage: de dano
    untagged: sem etiqueta
    by: por
    against: contra
    Target: Alvo
    takes: sofre
    Total damage: Dano total
    Sum: Soma
